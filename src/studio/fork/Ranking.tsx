import { Download } from 'lucide-react';
import { type ReactNode, use, useMemo } from 'react';
import { type Json, valueAt } from '../../contract/json.ts';
import { BarChart } from '../charts/BarChart.tsx';
import { ChartProvenance, withProvenance } from '../charts/provenance.ts';
import { downloadCsv } from '../ui/download-csv.ts';
import { Button, formatNumber, Num } from '../ui/index.ts';
import { SweepFrame, type SweepProps } from './SweepFrame.tsx';
import { GAP_COLOR } from './series.ts';
import { setChange, showTab } from './store.ts';
import { ranked, rankingTable, type Sweep, splitRemark } from './sweep-plan.ts';

const CHARTED = 8;

function inWords(value: Json): string {
  if (typeof value === 'number') return formatNumber(value);
  if (Array.isArray(value)) return `(${value.join(', ')})`;
  return value === null ? 'removed' : String(valueAt(value, ['form']) ?? valueAt(value, ['equation']) ?? 'present');
}

function Ranks({ sweep }: { readonly sweep: Sweep }): ReactNode {
  const { effects, plan } = sweep;
  const provenance = use(ChartProvenance);
  const acting = useMemo(() => ranked(sweep).filter(({ gap }) => gap !== 0), [sweep]);
  const bars = useMemo(() => {
    const top = ranked(sweep).slice(0, CHARTED);
    const values = top.map(({ gap }) => gap);
    return {
      categories: top.map(({ change, split }) => `${change.path.split('.').slice(-2).join('.')}${split ? ' *' : ''}`),
      series: [{ name: 'Child − parent', values, color: GAP_COLOR, remarks: top.map(splitRemark) }],
    };
  }, [sweep]);
  const [{ unit, sd }] = effects;
  const { quantity } = plan.probe;
  const exportAll = (): void => {
    const { header, rows } = withProvenance(rankingTable(sweep), provenance);
    downloadCsv(`ranking-${quantity}.csv`, header, rows);
  };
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
          {bars.series[0].remarks.some(Boolean) && ' A * marks a fork in which a status differs.'}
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
          {acting.map(({ change, from, gap, split }) => (
            <tr key={change.path}>
              <td>
                <button
                  type="button"
                  className="fork-link law-path"
                  onClick={() => {
                    setChange(change);
                    showTab('compare');
                  }}
                >
                  {change.path}
                </button>
              </td>
              <td>
                {inWords(from)} → {inWords(change.value)}
                {split !== null && <div className="muted"> (status differs at step {split})</div>}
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

export function Ranking({ offer, spec, probe, setting }: SweepProps): ReactNode {
  return (
    <SweepFrame
      kind="ranking"
      offer={offer}
      plan={{ spec, probe, setting, trials: offer.laws.map(({ path }) => ({ path, seed: spec.seed })) }}
      purpose="Forks every law once: a number moves by a tenth, a table is rotated, a rate law takes another form and a reaction is removed."
      Outcome={Ranks}
    />
  );
}
