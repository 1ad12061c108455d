import { ArrowDown, ArrowUp, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { downloadCsv } from '../ui/download-csv.ts';
import { Badge, Button, Num, Pane, Progress, Verdict } from '../ui/index.ts';
import { CLASS_HEADER, type ClassRow, cellsOf, classRows, notesOf, sortedBy } from './class-rows.ts';
import { checkClass, stopChecking, useClass } from './class-store.ts';
import { show } from './store.ts';
import { counted } from './words.ts';

const FIGURES = ['Seed', 'Steps', 'Score', 'Rejections', 'Rollbacks'];
const COLUMNS = ['File', 'World', 'Verdict', ...FIGURES, 'Notes'];

function Row({ row }: { readonly row: ClassRow }): ReactNode {
  const { source, checked, state, verdict } = row;
  const claimsOther = state === 'failed' && checked && checked.claimedScore !== checked.score;
  return (
    <tr onClick={() => show(source)}>
      <th scope="row">
        {/* Its click reaches the row. */}
        <button type="button" className="replay-link">
          {source.name}
        </button>
      </th>
      <td title={checked?.worldId ? `Identity ${checked.worldId}` : undefined}>{checked?.world}</td>
      <td className="replay-nowrap">
        {state === 'verified' || state === 'failed' ? (
          <Verdict passed={state === 'verified'}>{verdict}</Verdict>
        ) : (
          <Badge>{verdict}</Badge>
        )}
      </td>
      <td className="number">{checked?.seed}</td>
      <td className="number">{checked?.steps}</td>
      <td className="number">
        <Num value={checked?.score} digits={3} />
        {claimsOther && (
          <div className="muted">
            file says <Num value={checked.claimedScore} digits={3} />
          </div>
        )}
      </td>
      <td className="number">{checked?.rejections}</td>
      <td className="number">{checked?.rollbacks}</td>
      <td className="muted">{notesOf(row)}</td>
    </tr>
  );
}

export function ClassTable(): ReactNode {
  const { members, results, job } = useClass();
  const [{ column, descending }, setOrder] = useState({ column: 'File', descending: false });
  const rows = useMemo(
    () => sortedBy(classRows(members, results), column, descending),
    [members, results, column, descending],
  );
  const count = (state: ClassRow['state']): number => rows.filter((row) => row.state === state).length;
  const Arrow = descending ? ArrowDown : ArrowUp;
  return (
    <Pane
      title="Class table"
      flush
      actions={
        <Button
          icon={Download}
          disabled={job !== null}
          onClick={() => downloadCsv('class-table', CLASS_HEADER, rows.map(cellsOf))}
        >
          Export CSV
        </Button>
      }
    >
      <div className="replay-class-head">
        {job ? (
          <Progress
            label="Replaying"
            done={rows.length - count('waiting')}
            total={rows.length}
            onCancel={stopChecking}
          />
        ) : (
          <div className="row wrap">
            <strong role="status">
              {count('verified')} of {counted(rows.length, 'file')} verified
            </strong>
            <span className="muted">
              The score is the best final assay of the replay, whatever the file says. Choose a row to open its run.
            </span>
            {count('waiting') > 0 && <Button onClick={checkClass}>Check the other {count('waiting')}</Button>}
          </div>
        )}
      </div>
      <table className="table replay-class" aria-label="Runs of the class">
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th
                key={name}
                scope="col"
                className={FIGURES.includes(name) ? 'number' : undefined}
                aria-sort={name !== column ? undefined : descending ? 'descending' : 'ascending'}
              >
                <button
                  type="button"
                  className="replay-sort"
                  onClick={() => setOrder({ column: name, descending: name === column && !descending })}
                >
                  {name}
                  {name === column && <Arrow aria-hidden />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.source.key} row={row} />
          ))}
        </tbody>
      </table>
    </Pane>
  );
}
