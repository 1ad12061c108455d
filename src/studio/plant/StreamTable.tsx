import { Download } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { ChartProvenance } from '../charts/provenance.ts';
import { formatNumber, IconButton, Segmented } from '../ui/index.ts';
import { saveStreams } from './SheetFrame.tsx';
import { type Basis, streamsOf } from './streams.ts';
import { type RunAt, usePlant } from './use-plant.ts';

const BASES = (['mol/min', 'mol/L'] as const).map((value) => ({ value, label: value }));

/** Molar flows span many decades, and compare best when all have an exponent. */
function written(value: number, label: string): string {
  return value !== 0 && label.endsWith('(mol/min)') ? value.toExponential(2) : formatNumber(value);
}

/** A column for each line, as under a process flow diagram. The flowsheet shows their ends. */
export function StreamTable(at: RunAt): ReactNode {
  const view = usePlant(at);
  const provenance = use(ChartProvenance);
  const [basis, setBasis] = useState<Basis>('mol/min');
  if (!view) return null;
  const { header, rows } = streamsOf(view, basis);
  const quantities = [...header.entries()].filter(([i]) => typeof rows[0]?.[i] !== 'string');
  return (
    <table className="table stream-table" aria-label="Streams">
      <thead>
        <tr>
          <td>
            <div className="row">
              {view.truth && <Segmented label="Substances in" value={basis} onChange={setBasis} options={BASES} />}
              <IconButton
                icon={Download}
                label="Export Streams as CSV"
                onClick={() => saveStreams(view, basis, provenance)}
              />
            </div>
          </td>
          {rows.map(([name, from, to]) => (
            <th key={name} scope="col" className="number" title={`From ${from} to ${to}`}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {quantities.map(([i, label]) => (
          <tr key={i}>
            <th scope="row">{label}</th>
            {rows.map(({ 0: line, [i]: value }) => (
              <td key={line} className={value ? 'number' : 'number muted'}>
                {typeof value === 'number' ? written(value, label) : '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
