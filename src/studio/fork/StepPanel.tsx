import { memo, type ReactNode } from 'react';
import type { ForkStep, ForkView, Row, Side } from '../../worker/forks.ts';
import { useStep } from '../app/route.ts';
import { Busy, ErrorState, formatNumber, Notice, Num, StatusMark } from '../ui/index.ts';
import { useTrailing } from '../ui/use-pace.ts';
import { StepChart } from './StepChart.tsx';
import { NOISE_MULTIPLE } from './series.ts';
import { useForkStep } from './use-view.ts';

const TRAIL_MS = 150;

function Line({ row: { label, unit, parent, child, sd } }: { readonly row: Row }): ReactNode {
  const gap = parent === null || child === null ? null : child - parent;
  const sigmas = gap && sd ? Math.abs(gap) / sd : 0;
  return (
    <tr data-differs={parent !== child}>
      <th scope="row">
        {label.replaceAll('_', '_\u200B')} {unit && <span className="muted">({unit})</span>}
      </th>
      <td className="number">
        <Num value={parent} digits={3} />
      </td>
      <td className="number">
        <Num value={child} digits={3} />
      </td>
      <td className="number fork-gap">
        <Num value={gap} digits={2} />
      </td>
      {sd !== null && (
        <td
          className="number"
          data-stands-out={sigmas > NOISE_MULTIPLE}
          title={`The gap is ${formatNumber(sigmas, 2)} σ`}
        >
          {formatNumber(sd, 2)}
        </td>
      )}
    </tr>
  );
}

function Rows({ title, rows }: { readonly title: string; readonly rows: readonly Row[] }): ReactNode {
  if (rows.length === 0) return null;
  const noisy = rows.some(({ sd }) => sd !== null);
  return (
    <table className="table fork-rows">
      <caption>
        {title}
        {noisy && <span className="muted"> · σ shaded if |Δ| &gt; {NOISE_MULTIPLE}σ</span>}
      </caption>
      <thead>
        <tr>
          <td />
          <th className="number fork-parent">Parent</th>
          <th className="number fork-child">Child</th>
          <th className="number">Δ</th>
          {noisy && (
            <th
              className="number"
              title={`The instrument's noise. It is shaded where the gap is over ${NOISE_MULTIPLE} σ.`}
            >
              σ
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Line key={row.id} row={row} />
        ))}
      </tbody>
    </table>
  );
}

function Fate({ who, side }: { readonly who: 'Parent' | 'Child'; readonly side: Side }): ReactNode {
  return (
    side.status && (
      <span className="row">
        <span className={`fork-${who.toLowerCase()}`}>{who}</span>
        <StatusMark status={side.status} />
      </span>
    )
  );
}

const Detail = memo(function Detail({ detail }: { readonly detail: ForkStep }): ReactNode {
  const { parent, child, split, measurement } = detail;
  const reason = child.reason ?? parent.reason;
  const held = (rows: readonly Row[]): Row[] => rows.filter((row) => row.parent || row.child);
  return (
    <div className="stack">
      <div className="row wrap fork-fates">
        <Fate who="Parent" side={parent} />
        <Fate who="Child" side={child} />
      </div>
      {reason && (
        <Notice tone={split ? 'warn' : 'info'}>
          {split} {reason}
        </Notice>
      )}
      <StepChart detail={detail} />
      <Rows title={`${measurement?.instrument}, step ${measurement?.step}`} rows={detail.readings} />
      <Rows title="Shown without an instrument" rows={detail.shown} />
      <Rows title="Hidden state" rows={[...detail.elsewhere, ...held(detail.state)]} />
      <Rows title="What the laws make of it" rows={held(detail.readouts)} />
    </div>
  );
});

export function StepPanel({ view }: { readonly view: ForkView }): ReactNode {
  const [step] = useStep(view.marks.length);
  const { detail, error } = useForkStep(useTrailing(view, TRAIL_MS), step);
  if (error) return <ErrorState title="This step could not be shown">{error}</ErrorState>;
  if (!detail) return <Busy />;
  return <Detail detail={detail} />;
}
