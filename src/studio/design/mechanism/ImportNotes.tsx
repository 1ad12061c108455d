import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { useDocument } from '../../document/store.ts';
import { IconButton, Notice } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import { rowsOf } from './changes.ts';

interface Imported {
  readonly notes: readonly string[];
  /** The notes stand while the table has these reactions, unless an undo brings back the text from before. */
  readonly reactions: readonly string[];
  readonly textBefore: string;
}

export const useImported = create<Imported>(() => ({ notes: [], reactions: [], textBefore: '' }));

function bringIntoView(notes: HTMLElement | null): void {
  notes?.scrollIntoView({ block: 'start' });
}

/** What was assumed, or not read, when the mechanism came in. */
export function ImportNotes(): ReactNode {
  const { notes, reactions, textBefore } = useImported();
  const rows = rowsOf(useModel(), 'reactions');
  const undone = useDocument(({ text }) => text === textBefore);
  if (undone || notes.length === 0 || !reactions.some((id) => Object.hasOwn(rows, id))) return null;
  return (
    <section key={textBefore} ref={bringIntoView} className="import-notes" aria-label="Assumed or not read">
      <Notice tone="warn">
        <div className="row">
          <strong className="grow">Assumed or not read</strong>
          <IconButton icon={X} label="Dismiss these notes" onClick={() => useImported.setState({ notes: [] })} />
        </div>
        <ul>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </Notice>
    </section>
  );
}
