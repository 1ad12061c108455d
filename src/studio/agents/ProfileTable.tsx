import { type ReactNode, useRef } from 'react';
import { inWords } from '../../contract/words.ts';
import type { Estimate, Setting } from '../../worker/agents.ts';
import { formatNumber, Num, useSize } from '../ui/index.ts';

type Value = number | Estimate | null;
type Named = Readonly<Record<string, Value>>;

export interface Column {
  readonly name: string;
  readonly color?: string;
  readonly dashed?: boolean;
  readonly values: {
    readonly best_score: Value;
    readonly coordinates: Named;
    readonly metrics: Named;
    readonly runs?: number;
  };
}

function Cell({ value, runs }: { readonly value: Value; readonly runs?: number }): ReactNode {
  if (value === null || typeof value === 'number') return <Num value={value} digits={3} />;
  const { mean, high, count } = value;
  return (
    <>
      <Num value={mean} digits={3} />
      {high !== null && high - mean > 1e-12 && <span className="muted num"> ± {formatNumber(high - mean, 2)}</span>}
      {count !== runs && <span className="muted num"> (n = {count})</span>}
    </>
  );
}

/** The task's metrics and the 19 coordinates, for one run or for groups of runs side by side. */
export function ProfileTable({
  setting,
  columns,
}: {
  readonly setting: Setting;
  readonly columns: readonly Column[];
}): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLTableElement>(null);
  const overflows = useSize(table).width > useSize(frame).width + 1;
  const row = (label: string, pick: (values: Column['values']) => Value): ReactNode => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {columns.map(({ name, values }) => (
        <td key={name} className="number">
          <Cell value={pick(values)} runs={values.runs} />
        </td>
      ))}
    </tr>
  );
  const group = (title: string, rows: readonly ReactNode[]): ReactNode => (
    <tbody key={title}>
      <tr className="agents-group">
        <th scope="rowgroup" colSpan={columns.length + 1}>
          {title}
        </th>
      </tr>
      {rows}
    </tbody>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <div ref={frame} className="agents-scroll" tabIndex={0}>
      {overflows && columns.length > 1 && (
        <p className="muted agents-sideways">Scroll sideways for all {columns.length} columns →</p>
      )}
      <table ref={table} className="table agents-profile" aria-label="Metrics and coordinates">
        <thead>
          <tr>
            <th>Metrics and coordinates</th>
            {columns.map(({ name, color, dashed }) => (
              <th
                key={name}
                className="agents-column"
                style={{ textDecorationColor: color }}
                data-keyed={Boolean(color)}
                data-dashed={dashed}
              >
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {group('Outcome, and the task’s metrics', [
          row('Best score', ({ best_score }) => best_score),
          ...Object.keys(columns[0].values.metrics).map((name) =>
            row(name === 'score' ? 'Score of the last assay' : inWords(name), ({ metrics }) => metrics[name]),
          ),
        ])}
        {Object.entries(setting.coordinates).map(([title, labels]) =>
          group(
            title,
            Object.entries(labels).map(([name, label]) => row(label, ({ coordinates }) => coordinates[name])),
          ),
        )}
      </table>
      <p className="muted">
        A dash is undefined, not zero. The coordinates describe how an agent worked: higher is not better as such.
      </p>
    </div>
  );
}
