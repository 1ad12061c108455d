import { Download } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { type Json, valueAt } from '../../contract/json.ts';
import type { Lab } from '../../worker/forks.ts';
import { BarChart } from '../charts/BarChart.tsx';
import { downloadCsv } from '../ui/download-csv.ts';
import { Button, formatNumber, Num } from '../ui/index.ts';
import { SweepFrame, type SweepProps } from './SweepFrame.tsx';
import { GAP_COLOR } from './series.ts';
import { setChange, setFork } from './store.ts';
import type { Sweep } from './sweeps.ts';

const CHARTED = 8;

function inWords(value: Json): string {
  if (typeof value === 'number') return formatNumber(value);
  return value === null ? 'removed' : String(valueAt(value, ['form']) ?? `(${value})`);
}

function Ranks({ sweep: { effects, plan }, lab }: { readonly sweep: Sweep; readonly lab: Lab }): ReactNode {
  const ranked = useMemo(() => effects.toSorted((a, b) => Math.abs(b.gap) - Math.abs(a.gap)), [effects]);
  const acting = ranked.filter(({ gap }) => gap !== 0);
  const bars = useMemo(() => {
    const top = ranked.slice(0, CHARTED);
    return {
      categories: top.map(({ change }) => change.path.split('.').slice(-2).join('.')),
      series: [{ name: 'Child − parent', values: top.map(({ gap }) => gap), color: GAP_COLOR }],
    };
  }, [ranked]);
  const [{ unit, sd }] = effects;
  const { quantity } = plan.probe;
  const laws = new Map(lab.laws.map((law) => [law.path, law]));
  const exportAll = (): void =>
    downloadCsv(
      `ranking-${quantity}.csv`,
      ['Law', 'Tried value', ...['Parent', 'Child', 'Gap'].map((side) => `${side} ${quantity}${unit && ` (${unit})`}`)],
      ranked.map(({ change, parent, child, gap }) => [
        change.path,
        typeof change.value === 'number' ? change.value : JSON.stringify(change.value),
        parent,
        child,
        gap,
      ]),
    );
  return (
    <>
      <BarChart
        title="Largest effects"
        horizontal
        categoryName="Law"
        y={{ name: `Δ ${quantity}`, unit }}
        height={14}
        {...bars}
      />
      <div className="row">
        <span className="grow muted">
          {acting.length} of {effects.length} laws move {quantity} under these actions.
          {sd ? ` Its noise is σ = ${formatNumber(sd, 2)}.` : ''}
        </span>
        <Button icon={Download} onClick={exportAll}>
          All as CSV
        </Button>
      </div>
      <table className="table fork-rows" aria-label="Ranking">
        <thead>
          <tr>
            <th>Law</th>
            <th>Change tried</th>
            <th className="number">Δ</th>
          </tr>
        </thead>
        <tbody>
          {acting.map(({ change, gap, split }) => (
            <tr key={change.path}>
              <td>
                <button
                  type="button"
                  className="fork-link law-path"
                  onClick={() => {
                    setChange(change);
                    setFork({ tab: 'compare' });
                  }}
                >
                  {change.path}
                </button>
              </td>
              <td>
                {laws.get(change.path)?.summary} → {inWords(change.value)}
                {split !== null && <span className="muted"> (status differs at step {split})</span>}
              </td>
              <td className="number">
                <Num value={gap} digits={3} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function Ranking({ lab, spec, probe }: SweepProps): ReactNode {
  return (
    <SweepFrame
      kind="ranking"
      lab={lab}
      plan={{ spec, probe, trials: lab.laws.map(({ path }) => ({ path, seed: spec.seed })) }}
      purpose="Forks every law once: a number moves by a tenth, a table is rotated, a rate law takes another form and a reaction is removed."
      Outcome={Ranks}
    />
  );
}
