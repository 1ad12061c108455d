import { ChevronDown, ChevronRight, X } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { type Json, valueAt } from '../../../contract/json.ts';
import { edit } from '../../document/edit.ts';
import { DraftField, formatNumber, IconButton, messageOf, toast } from '../../ui/index.ts';
import { AddEntry } from '../inspector/AddEntry.tsx';
import { Control, Form } from '../inspector/Form.tsx';
import { Prelude, useSlot } from '../inspector/use-slot.ts';
import { useModel } from '../model.ts';
import { type Schema, schemaAt } from '../schema.ts';
import { addRow, removeRow, rowsOf, type Table, writeOut } from './changes.ts';
import { MECHANISM_PATH } from './place.ts';
import { renameRow } from './rename.ts';

/** The fields that have a column. The others open under their row. */
const COLUMNS: Record<Table, Record<string, string>> = {
  reactions: { equation: 'Equation', A: 'A', Ea_J_mol: 'Ea', dH_J_mol: 'ΔH' },
  species: { formula: 'Formula', role: 'Role' },
};
const NOUNS: Record<Table, string> = { reactions: 'Reaction', species: 'Species' };

interface TableProps {
  readonly table: Table;
  /** Of the whole mechanism. */
  readonly schema: Schema;
}

interface RowProps extends TableProps {
  readonly id: string;
  readonly row: Json;
  readonly open: boolean;
  readonly onOpen: (id: string, open: boolean) => void;
}

/** A long number would lose its exponent off the end of its cell, so a rounded one covers it until it has the focus. */
function roundedCover(value: Json | undefined): { 'data-rounded'?: true; style?: CSSProperties } {
  if (typeof value !== 'number' || Number(value.toPrecision(3)) === value) return {};
  return { 'data-rounded': true, style: { '--rounded': `"${formatNumber(value, 3)}"` } as CSSProperties };
}

function Row({ table, schema, id, row, open, onOpen }: RowProps): ReactNode {
  const model = useModel();
  const [renaming, setRenaming] = useState<string | null>(null);
  const at = [...MECHANISM_PATH, table, id];
  const { problems } = useSlot(at);
  const rowSchema = schemaAt(schema, undefined, [table, id]);
  const clashOf = (typed: string): string | null => {
    const name = typed.trim();
    return name !== id && Object.hasOwn(rowsOf(model, table), name) ? `There is a "${name}" already.` : null;
  };
  const rename = (typed: string): void => {
    const name = typed.trim();
    const from = renaming ?? id;
    if (name === '' || name === from) return;
    setRenaming(name);
    if (open) onOpen(name, true);
    renameRow(model, { table, from, to: name })
      .catch((error) => toast(messageOf(error), { tone: 'danger' }))
      .finally(() => setRenaming(null));
  };
  return (
    <fieldset className="mechanism-row" aria-label={`${NOUNS[table]} ${id}`}>
      <div className="mechanism-cells">
        <IconButton
          icon={open ? ChevronDown : ChevronRight}
          label={`More of ${id}`}
          aria-expanded={open}
          onClick={() => onOpen(id, !open)}
        />
        <DraftField label={`Name of ${id}`} hideLabel value={renaming ?? id} problemOf={clashOf} onCommit={rename} />
        {Object.entries(COLUMNS[table]).map(([key, heading]) => (
          <div
            key={key}
            data-column={key}
            data-heading={heading}
            {...(key === 'A' && roundedCover(valueAt(row, [key])))}
          >
            <Control
              bare
              label={`${heading} of ${id}`}
              at={[...at, key]}
              schema={schemaAt(rowSchema, row, [key])}
              fallback={valueAt(row, [key])}
            />
          </div>
        ))}
        <IconButton icon={X} label={`Remove ${id}`} onClick={() => edit(removeRow(model, table, id))} />
      </div>
      {[...new Map(problems.map(({ message, severity }) => [message, severity]))].map(([message, severity]) => (
        <p key={message} className="mechanism-fault" data-tone={severity === 'error' ? 'danger' : 'warn'}>
          {message}
        </p>
      ))}
      {open && (
        <div className="mechanism-more stack">
          <Form
            at={at}
            schema={rowSchema}
            fallback={valueAt(model.inForce, at) ?? row}
            omit={Object.keys(COLUMNS[table])}
          />
        </div>
      )}
    </fieldset>
  );
}

export function MechanismTable({ table, schema }: TableProps): ReactNode {
  const model = useModel();
  const rows = rowsOf(model, table);
  const [opened, setOpened] = useState<readonly string[]>([]);
  const onOpen = (id: string, open: boolean): void =>
    setOpened(open ? [...opened, id] : opened.filter((other) => other !== id));
  const general = useSlot([...MECHANISM_PATH, table]).problems.filter(
    ({ at }) => at.length === MECHANISM_PATH.length + 1,
  );
  return (
    <section className="mechanism-table" data-table={table} aria-label={table === 'species' ? 'Species' : 'Reactions'}>
      <div className="mechanism-cells mechanism-head muted" aria-hidden>
        <span />
        <strong>{NOUNS[table]}</strong>
        {Object.entries(COLUMNS[table]).map(([key, heading]) => (
          <span key={key} data-column={key}>
            {heading}
          </span>
        ))}
      </div>
      {/* A default reaction can be changed in one field, but a default species cannot. */}
      <Prelude value={table === 'species' ? writeOut(model) : []}>
        {Object.entries(rows).map(([id, row], place) => (
          // Keyed by place, a row keeps the focus through a rename.
          <Row key={place} {...{ table, schema, id, row, onOpen }} open={opened.includes(id)} />
        ))}
      </Prelude>
      {general.map(({ message }) => (
        <p key={message} className="mechanism-fault" data-tone="danger">
          {message}
        </p>
      ))}
      <AddEntry
        label={`Name of a new ${NOUNS[table].toLowerCase()}`}
        taken={Object.keys(rows)}
        onAdd={(id) => edit(addRow(model, table, id))}
      />
    </section>
  );
}
