import type { ReactNode } from 'react';
import type { Snapshot, VesselStep } from '../../worker/bench.ts';
import { Num } from '../ui/index.ts';
import { shownMillimoles } from './charges.ts';

interface Quantity {
  readonly name: string;
  readonly unit: string;
  read(state: Snapshot): number;
}

const CONDITIONS: readonly Quantity[] = [
  { name: 'Time', unit: 's', read: (state) => state.time_s },
  { name: 'Temperature', unit: 'K', read: (state) => state.temperature_K },
  { name: 'Pressure', unit: 'kPa', read: (state) => state.pressure_Pa / 1000 },
  { name: 'Liquid', unit: 'mL', read: (state) => 1000 * state.volume_L },
];

const SOLID: Quantity = { name: 'Of which solid', unit: 'mmol', read: (state) => shownMillimoles(state.solid_mol) };

const HASH_DIGITS = 6;

interface BeforeAndAfterProps {
  readonly step: VesselStep;
  readonly committed: boolean;
  /** How many of the three columns are known at the gate that is showing. */
  readonly known: number;
}

function breakable(name: string): ReactNode {
  return name.split(/(?<=_)/).flatMap((word, i) => [word, <wbr key={i} />]);
}

/** Before, candidate and after, side by side. What differs from before is marked. */
export function BeforeAndAfter({
  step: { vessel, before, candidate, after },
  committed,
  known,
}: BeforeAndAfterProps): ReactNode {
  const states = [before, candidate, after].map((state, index) => (index < known ? state : null));
  const discarded = known === 3 && !committed && candidate !== null;
  const amounts = Object.keys(before.batch_mol)
    .map((id): Quantity => ({ name: id, unit: 'mmol', read: (state) => shownMillimoles(state.batch_mol[id]) }))
    .concat(SOLID)
    .filter(({ read }) => [before, candidate, after].some((state) => state && read(state) !== 0));

  function cells<T>(read: (state: Snapshot) => T, show: (value: T) => ReactNode): ReactNode {
    return ['before', 'candidate', 'after'].map((column, index) => {
      const state = states[index];
      return (
        <td
          key={column}
          className="number"
          data-changed={state !== null && read(state) !== read(before)}
          data-discarded={discarded && column === 'candidate'}
        >
          {state ? show(read(state)) : <span className="muted">–</span>}
        </td>
      );
    });
  }

  return (
    <table className="table before-and-after" aria-label="Before, candidate and after">
      <thead>
        <tr>
          <td>{vessel !== undefined && <strong>{breakable(vessel)}</strong>}</td>
          <th className="number">Before</th>
          <th className="number" data-tone={discarded ? 'warn' : undefined}>
            {discarded ? 'Discarded' : 'Candidate'}
          </th>
          <th className="number">After</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">State hash</th>
          {cells(
            (state) => state.hash,
            (hash) => (
              <span className="mono" title={hash}>
                {hash.slice(0, HASH_DIGITS)}
              </span>
            ),
          )}
        </tr>
        {[...CONDITIONS, ...amounts].map(({ name, unit, read }) => (
          <tr key={`${name} ${unit}`}>
            <th scope="row">
              {name} <span className="muted">{unit}</span>
            </th>
            {cells(read, (value) => (
              <Num value={value} digits={Math.abs(value) < 0.1 ? 2 : 4} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
