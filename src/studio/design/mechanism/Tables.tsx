import type { CSSProperties, ReactNode } from 'react';
import { type Json, valueAt } from '../../../contract/json.ts';
import { edit } from '../../document/edit.ts';
import { formatNumber } from '../../ui/index.ts';
import { AddEntry } from '../inspector/AddEntry.tsx';
import { Control, Form } from '../inspector/Form.tsx';
import { Prelude } from '../inspector/use-slot.ts';
import { useModel } from '../model.ts';
import { type Schema, schemaAt } from '../schema.ts';
import { addRow, removeRow, rowsOf, type Table, writeOut } from './changes.ts';
import { MECHANISM_PATH } from './place.ts';
import { RateRow } from './RateRow.tsx';
import { Faults, Row, type RowState, useOpenRows } from './Row.tsx';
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
  readonly state: RowState;
  readonly row: Json;
}

/** A long number would lose its exponent off the end of its cell, so a rounded one covers it until it has the focus. */
function roundedCover(value: Json | undefined): { 'data-rounded'?: true; style?: CSSProperties } {
  if (typeof value !== 'number' || Number(value.toPrecision(3)) === value) return {};
  return { 'data-rounded': true, style: { '--rounded': `"${formatNumber(value, 3)}"` } as CSSProperties };
}

/** A row of a mechanism that has species of its own. */
function ColumnRow({ table, schema, state, row }: RowProps): ReactNode {
  const model = useModel();
  const { id } = state;
  const at = [...MECHANISM_PATH, table, id];
  const rowSchema = schemaAt(schema, undefined, [table, id]);
  const cells = Object.entries(COLUMNS[table]).map(([key, heading]) => (
    <div key={key} data-column={key} data-heading={heading} {...(key === 'A' && roundedCover(valueAt(row, [key])))}>
      <Control
        bare
        label={`${heading} of ${id}`}
        at={[...at, key]}
        schema={schemaAt(rowSchema, row, [key])}
        fallback={valueAt(row, [key])}
      />
    </div>
  ));
  return (
    <Row
      {...state}
      noun={NOUNS[table]}
      places={[at]}
      cells={cells}
      more={
        <Form
          at={at}
          schema={rowSchema}
          fallback={valueAt(model.inForce, at) ?? row}
          omit={Object.keys(COLUMNS[table])}
        />
      }
      onRename={(from, to) => renameRow(model, { table, from, to })}
      onRemove={() => edit(removeRow(model, table, id))}
    />
  );
}

export function MechanismTable({ table, schema }: TableProps): ReactNode {
  const model = useModel();
  const rows = rowsOf(model, table);
  const stateOf = useOpenRows(Object.keys(rows));
  const general = model.problems.filter(({ at }) => at.join('.') === [...MECHANISM_PATH, table].join('.'));
  const columns = model.hasSubstances ? { rate: 'Rate given as' } : COLUMNS[table];
  return (
    <section
      className="mechanism-table"
      data-table={model.hasSubstances ? 'rates' : table}
      aria-label={table === 'species' ? 'Species' : 'Reactions'}
    >
      <div className="mechanism-cells mechanism-head muted" aria-hidden>
        <span />
        <strong>{NOUNS[table]}</strong>
        {Object.entries(columns).map(([key, heading]) => (
          <span key={key} data-column={key}>
            {heading}
          </span>
        ))}
      </div>
      {/* A default reaction can be changed in one field, but a default species cannot. */}
      <Prelude value={table === 'species' ? writeOut(model) : []}>
        {/* Keyed by place, a row keeps the focus through a rename. */}
        {Object.entries(rows).map(([id, row], place) =>
          model.hasSubstances ? (
            <RateRow key={place} schema={schemaAt(schema, undefined, [table, id])} state={stateOf(id)} />
          ) : (
            <ColumnRow key={place} {...{ table, schema, row }} state={stateOf(id)} />
          ),
        )}
      </Prelude>
      <Faults problems={general} />
      <AddEntry
        label={`Name of a new ${NOUNS[table].toLowerCase()}`}
        taken={Object.keys(rows)}
        onAdd={(id) => edit(addRow(model, table, id))}
      />
    </section>
  );
}
