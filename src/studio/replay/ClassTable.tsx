import { ArrowDown, ArrowUp, Download, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { counted } from '../../contract/words.ts';
import { useJobState } from '../kernel-client/jobs.ts';
import { downloadCsv } from '../ui/download-csv.ts';
import { carriesFiles } from '../ui/files.tsx';
import { Button, IconButton, Notice, Pane, Progress } from '../ui/index.ts';
import { useOwnLessons } from './at-hand.ts';
import { COLUMNS, type Column } from './class-columns.tsx';
import { CLASS_HEADER, type ClassRow, cellsOf, classRows, doubtOf, sortedBy } from './class-rows.ts';
import { checkClass, classJob, closeOne, markAgain, openPicked, openRow } from './class-store.ts';
import { HeldWorld } from './HeldWorld.tsx';
import { classOf, useOpened } from './opened.ts';
import './class.css';

function Row({ row, columns }: { readonly row: ClassRow; readonly columns: readonly Column[] }): ReactNode {
  const { source } = row;
  return (
    <tr onClick={() => openRow(row)}>
      <th scope="row">
        {/* Its click reaches the row. */}
        <button type="button" className="replay-link">
          {source.name}
        </button>
      </th>
      {columns.map(({ name, figure, cell }) => (
        <td key={name} data-column={name} className={figure ? 'number' : undefined}>
          {cell(row)}
        </td>
      ))}
      <td className="replay-remove">
        <IconButton
          icon={X}
          label="Remove this row"
          onClick={(event) => {
            event.stopPropagation();
            closeOne(source);
          }}
        />
      </td>
    </tr>
  );
}

function Heading({ name, figure }: Pick<Column, 'name' | 'figure'>): ReactNode {
  const { column, descending } = useOpened((opened) => opened.order);
  const Arrow = descending ? ArrowDown : ArrowUp;
  return (
    <th
      scope="col"
      className={figure ? 'number' : undefined}
      aria-sort={name !== column ? undefined : descending ? 'descending' : 'ascending'}
    >
      <button
        type="button"
        className="replay-sort"
        onClick={() => useOpened.setState({ order: { column: name, descending: name === column && !descending } })}
      >
        {name}
        {name === column && <Arrow aria-hidden />}
      </button>
    </th>
  );
}

/** While the table shows, a late file of any kind is one more row, and is not opened as what it is. */
function takeDrops(): () => void {
  const take = (event: DragEvent): void => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    openPicked([...(event.dataTransfer?.files ?? [])]);
  };
  addEventListener('drop', take, true);
  return () => removeEventListener('drop', take, true);
}

export function ClassTable(): ReactNode {
  const { sources, members, checks, held, order } = useOpened();
  const { running, error } = useJobState(classJob);
  const rows = useMemo(
    () =>
      sortedBy(classRows(classOf({ sources, members }), checks, held?.world ?? null), order.column, order.descending),
    [sources, members, checks, held, order],
  );
  useEffect(takeDrops, []);
  useEffect(markAgain, [useOwnLessons()]);
  const columns = COLUMNS.filter(({ filled }) => !filled || rows.some(filled));
  const count = (state: ClassRow['state']): number => rows.filter((row) => row.state === state).length;
  const doubted = rows.filter(doubtOf).length;
  return (
    <Pane
      title="Class table"
      flush
      actions={
        <Button
          icon={Download}
          disabled={running}
          onClick={() => downloadCsv('class-table', CLASS_HEADER, rows.map(cellsOf))}
        >
          Export CSV
        </Button>
      }
    >
      <div className="replay-class-head stack">
        {running ? (
          <Progress
            label="Replaying"
            done={rows.length - count('waiting')}
            total={rows.length}
            onCancel={classJob.cancel}
          />
        ) : (
          <div className="row wrap">
            <strong role="status">
              {count('verified')} of {counted(rows.length, 'file')} verified
              {doubted > 0 && `, ${doubted} of them in a changed or unchecked world`}
            </strong>
            <span className="muted">
              Scores and marks are worked out again, whatever a file says. Choose a row to open its run.
            </span>
            {count('waiting') > 0 && <Button onClick={checkClass}>Check the other {count('waiting')}</Button>}
          </div>
        )}
        <HeldWorld />
        {error && <Notice tone="danger">Some files were not checked. {error}</Notice>}
      </div>
      <table className="table replay-class" aria-label="Runs of the class">
        <thead>
          <tr>
            {[{ name: 'File' }, ...columns].map((column) => (
              <Heading key={column.name} {...column} />
            ))}
            <td className="replay-remove" />
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.source.key} row={row} columns={columns} />
          ))}
        </tbody>
      </table>
    </Pane>
  );
}
