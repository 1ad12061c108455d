import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { marksInBrief, marksInWords } from '../../contract/marks.ts';
import { Badge, Num, Verdict } from '../ui/index.ts';
import { type ClassRow, doubtOf, notesOf } from './class-rows.ts';

export interface Column {
  /** Also the name of the CSV's column that it sorts by. */
  readonly name: string;
  readonly figure?: boolean;
  /** A column that no row fills is left out. */
  filled?(row: ClassRow): boolean;
  cell(row: ClassRow): ReactNode;
}

function verdictCell(row: ClassRow): ReactNode {
  const { state, verdict } = row;
  const doubt = doubtOf(row);
  if (state !== 'verified' && state !== 'failed') return <Badge>{verdict}</Badge>;
  return (
    <>
      <Verdict passed={state === 'verified'}>{verdict}</Verdict>
      {doubt && (
        <div className="replay-doubt">
          <Badge tone="warn">
            <TriangleAlert aria-hidden />
            {doubt}
          </Badge>
        </div>
      )}
    </>
  );
}

function worldCell({ checked }: ClassRow): ReactNode {
  return checked && <span title={checked.built ? `Identities: ${checked.built.id}` : undefined}>{checked.world}</span>;
}

function marksCell(row: ClassRow): ReactNode {
  const marking = row.checked?.marking;
  const [marked, claimed] = [marking?.marks, marking?.recorded_marks].map((marks) => marks && marksInBrief(marks));
  return (
    marking && (
      <>
        {marking.marks ? marksInWords(marking.marks) : 'Not marked'}
        {claimed && claimed !== marked && <div className="muted">file says {claimed}</div>}
        <div className="muted">{marking.lesson}</div>
      </>
    )
  );
}

function stepsCell({ checked }: ClassRow): ReactNode {
  return (
    checked && (
      <>
        {checked.steps}
        {checked.finished !== null && !checked.marking && (
          <div className="muted">episode {checked.finished ? 'finished' : 'unfinished'}</div>
        )}
      </>
    )
  );
}

function scoreCell({ checked, state }: ClassRow): ReactNode {
  return (
    checked && (
      <>
        <Num value={checked.score} digits={3} />
        {state === 'failed' && checked.claimedScore !== checked.score && (
          <div className="muted">
            file says <Num value={checked.claimedScore} digits={3} />
          </div>
        )}
      </>
    )
  );
}

/** All but the file's name, which heads the row. */
export const COLUMNS: readonly Column[] = [
  { name: 'Name', filled: ({ checked }) => Boolean(checked?.name), cell: ({ checked }) => checked?.name },
  { name: 'World', cell: worldCell },
  { name: 'Verdict', cell: verdictCell },
  { name: 'Marks', filled: ({ checked }) => Boolean(checked?.marking), cell: marksCell },
  { name: 'Seed', figure: true, cell: ({ checked }) => checked?.seed },
  { name: 'Steps', figure: true, cell: stepsCell },
  { name: 'Score', figure: true, cell: scoreCell },
  { name: 'Rejections', figure: true, cell: ({ checked }) => checked?.rejections },
  { name: 'Rollbacks', figure: true, cell: ({ checked }) => checked?.rollbacks },
  { name: 'Notes', cell: (row) => notesOf(row) || null },
];
