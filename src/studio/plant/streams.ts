import type { PlantView } from '../../worker/plant.ts';
import { bottlesOf } from './drawing.ts';
import { columnsOf, sourceKey } from './sheet-layout.ts';

export type Basis = 'mol/min' | 'mol/L';

export interface Streams {
  readonly header: readonly string[];
  /** One for each line, upstream first. A null is a value that a line at rest does not have. */
  readonly rows: readonly (readonly (string | number | null)[])[];
}

function upstreamFirst(plant: PlantView['plant'], rows: Streams['rows']): Streams['rows'] {
  const sources = columnsOf({ ...plant, bottles: bottlesOf(plant) }).flat();
  const places = plant.lines.map(({ from }) => sources.indexOf(sourceKey(from)));
  return [...rows.keys()].sort((a, b) => places[a] - places[b]).map((i) => rows[i]);
}

/** The stream table at one step. An agent's has only the pumps' settings. */
export function streamsOf({ plant, truth, pumps_mL_min }: PlantView, basis: Basis): Streams {
  const header = ['Line', 'From', 'To', 'Pump (mL/min)'];
  const rows = plant.lines.map(({ name, from, to }) => [name, from, to, pumps_mL_min.get(name) ?? 0]);
  if (!truth) return { header, rows: upstreamFirst(plant, rows) };
  const substances = truth.substances.map((id) => `${id} (${basis})`);
  return {
    header: [...header, 'Flow (mL/min)', 'T (K)', ...substances, 'Moved so far (mL)'],
    rows: upstreamFirst(
      plant,
      truth.lines.map(({ flow_mL_min, temperature_K, mol_min, moved_L }, i) => {
        const mol_L = mol_min.map((rate) => (flow_mL_min > 0 ? (1000 * rate) / flow_mL_min : null));
        return [...rows[i], flow_mL_min, temperature_K, ...(basis === 'mol/L' ? mol_L : mol_min), 1000 * moved_L];
      }),
    ),
  };
}
