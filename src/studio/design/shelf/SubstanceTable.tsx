import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { valueAt } from '../../../contract/json.ts';
import { objectAt } from '../canvas/graph.ts';
import { Control, Form } from '../inspector/Form.tsx';
import { Prelude } from '../inspector/use-slot.ts';
import { reacts, writeOut } from '../mechanism/changes.ts';
import { MECHANISM_PATH, SUBSTANCES_PATH } from '../mechanism/place.ts';
import { Faults, Row, type RowState, useOpenRows } from '../mechanism/Row.tsx';
import { removeSubstance, renameRow } from '../mechanism/rename.ts';
import { useModel } from '../model.ts';
import { schemaAt } from '../schema.ts';
import { SubstanceButton } from './SubstancePicker.tsx';
import { rowOf, withSources } from './tabulated.ts';

const COLUMNS = { formula: 'Formula', role: 'Role' };

function SubstanceRow({ state }: { readonly state: RowState }): ReactNode {
  const model = useModel();
  const { document, substances } = model;
  const { id } = state;
  const at = [...SUBSTANCES_PATH, id];
  const row = rowOf(substances, id);
  const schema = withSources(schemaAt(model.schema, document, at), row);
  const fallback = { role: 'spectator', ...objectAt(substances, id) };
  const elsewhere = [...Object.keys(COLUMNS), 'nrtl', ...('shelf' in document ? ['feed_ratio'] : [])];
  return (
    <Row
      {...state}
      noun="Substance"
      places={[at, [...MECHANISM_PATH, 'species', id]]}
      cells={Object.entries(COLUMNS).map(([key, heading]) => (
        <Control
          bare
          key={key}
          label={`${heading} of ${id}`}
          at={[...at, key]}
          schema={schemaAt(schema, undefined, [key])}
          fallback={valueAt(fallback, [key])}
        />
      ))}
      more={
        <>
          <p className="muted">
            {row
              ? `Grey values are the bundled table’s for ${row.name}, CAS ${row.cas}. Type over one to use your own.`
              : 'It has only the properties that you give it, or that it borrows with Like.'}
          </p>
          <Form at={at} schema={schema} fallback={fallback} omit={elsewhere} />
        </>
      }
      onRename={(from, to) => renameRow(model, { table: 'substances', from, to })}
      onRemove={() => removeSubstance(model, id)}
    />
  );
}

export function SubstanceTable(): ReactNode {
  const model = useModel();
  const ids = Object.keys(model.substances).sort((a, b) => a.localeCompare(b, 'en'));
  const stateOf = useOpenRows(ids);
  return (
    <section className="mechanism-table" data-table="substances" aria-label="Substances">
      <div className="mechanism-cells mechanism-head muted" aria-hidden>
        <span />
        <strong>Substance</strong>
        {Object.values(COLUMNS).map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </div>
      <Prelude value={reacts(model) ? writeOut(model) : []}>
        {ids.map((id) => (
          <SubstanceRow key={id} state={stateOf(id)} />
        ))}
      </Prelude>
      <Faults problems={model.problems.filter(({ at }) => at.join() === SUBSTANCES_PATH.join())} />
      <SubstanceButton className="table-action" icon={Plus}>
        Add a substance
      </SubstanceButton>
    </section>
  );
}
