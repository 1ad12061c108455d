import type { ReactNode } from 'react';
import { type JsonPath, valueAt } from '../../../contract/json.ts';
import { readConstant, readEquation, strangersIn } from '../../../formats/typed-chemistry.ts';
import { edit } from '../../document/edit.ts';
import { undo } from '../../document/store.ts';
import { DraftField, formatNumber, Select, toast } from '../../ui/index.ts';
import { objectAt } from '../canvas/graph.ts';
import { Control, Form } from '../inspector/Form.tsx';
import { useSlot } from '../inspector/use-slot.ts';
import { numberOrText, textOf } from '../inspector/values.ts';
import { useModel } from '../model.ts';
import { type Schema, schemaAt } from '../schema.ts';
import { SubstanceButton } from '../shelf/SubstancePicker.tsx';
import { removeRow, rowsOf, writeOut } from './changes.ts';
import { OrderFields, OrderTable } from './Orders.tsx';
import { MECHANISM_PATH, OF_PAPERS_SHELF } from './place.ts';
import { Row, type RowState } from './Row.tsx';
import {
  BESIDE_CONSTANT,
  constantsOf,
  givenBy,
  KEYS_OF_WAYS,
  lostInFormula,
  WAYS,
  type Way,
  wayOf,
} from './rate-ways.ts';
import { renameRow } from './rename.ts';
import { useFit } from './use-fit.ts';

const FIELDS: Record<Way, Record<string, string>> = {
  k: { k: 'k', T_ref_K: 'k holds at', Ea_J_mol: 'Ea', dH_J_mol: 'ΔH' },
  A: { A: 'A', Ea_J_mol: 'Ea', dH_J_mol: 'ΔH' },
  rate: { dH_J_mol: 'ΔH' },
};
const OPTIONS = Object.entries(WAYS).map(([value, label]) => ({ value: value as Way, label }));
const MOST_STRANGERS = 6;

function constantProblem(typed: string): string | null {
  const read = readConstant(typed);
  return read.ok || typed.trim() === '' ? null : read.reason;
}

function Constant({ name, at }: { readonly name: string; readonly at: JsonPath }): ReactNode {
  const { value, error, write } = useSlot(at);
  const read = readConstant(textOf(value));
  const converted = read.ok && typeof value !== 'number' && `= ${formatNumber(read.value, 8)} in mol, L, s, K, J`;
  return (
    <DraftField
      label={name}
      title="A number in mol, L, s, K and J, or with a unit of its own"
      placeholder="Needs a value"
      value={textOf(value)}
      hint={converted && <span className="conversion">{converted}</span>}
      error={error}
      problemOf={constantProblem}
      onCommit={(typed) => write(numberOrText(typed))}
    />
  );
}

/** A reaction among a world's substances. Its rate is k at a temperature, A, or a formula. */
export function RateRow({ schema, state }: { readonly schema: Schema; readonly state: RowState }): ReactNode {
  const model = useModel();
  const { id } = state;
  const at = [...MECHANISM_PATH, 'reactions', id];
  const step = objectAt(rowsOf(model, 'reactions'), id);
  const way = wayOf(step);
  const fit = useFit([...at, way]);
  const ids = Object.keys(model.substances);
  const equation = textOf(step.equation);
  const fallback = valueAt(model.inForce, at) ?? step;
  const field = (key: string, label: string): ReactNode => (
    <Control
      terse
      key={key}
      label={label}
      at={[...at, key]}
      schema={schemaAt(schema, step, [key])}
      fallback={valueAt(fallback, [key])}
    />
  );
  const reversible = way !== 'rate' && readEquation(equation, ids)?.reversible;
  const idle = [
    ...KEYS_OF_WAYS,
    ...(way === 'rate' ? BESIDE_CONSTANT : []),
    ...('shelf' in model.document ? OF_PAPERS_SHELF : []),
  ];
  const orders = { at, step, schema, ids };
  const shown = ['equation', 'orders', ...Object.keys(FIELDS[way]), ...(reversible ? ['reverse'] : [])];
  const choose = (chosen: Way): void => {
    if (chosen === way || !edit([...writeOut(model), { at, value: givenBy(chosen, step, fit, ids) }])) return;
    const lost = chosen === 'rate' ? lostInFormula(step) : [];
    if (lost.length > 0)
      toast(`The formula is forward mass action, without the ${lost.join(' and ')} that ${id} had.`, {
        tone: 'warn',
        action: { label: 'Undo', run: undo },
      });
  };
  return (
    <Row
      {...state}
      noun="Reaction"
      places={[at]}
      cells={<Select label={`Rate of ${id} given as`} hideLabel value={way} options={OPTIONS} onChange={choose} />}
      more={
        way === 'rate' ? (
          <p className="muted">
            The formula is the net rate in mol/(L·s). It has <code>[ID]</code> for a concentration, <code>T</code>, your
            constants, <code>+ - * / ^</code>, <code>exp</code>, <code>ln</code>, <code>sqrt</code>, <code>min</code>{' '}
            and <code>max</code>.
          </p>
        ) : (
          <>
            <Form at={at} schema={schema} fallback={fallback} omit={[...idle, ...shown]} />
            <OrderTable {...orders} />
          </>
        )
      }
      onRename={(from, to) => renameRow(model, { table: 'reactions', from, to })}
      onRemove={() => edit(removeRow(model, 'reactions', id))}
    >
      <div data-wide>{field('equation', 'Equation')}</div>
      <div data-wide className="row wrap">
        {strangersIn(equation, ids)
          .slice(0, MOST_STRANGERS)
          .map((name) => (
            <SubstanceButton key={name} search={name}>
              Add {name}…
            </SubstanceButton>
          ))}
      </div>
      {way === 'rate' && <div data-wide>{field('rate', 'Rate in mol/(L·s)')}</div>}
      {way === 'rate' &&
        constantsOf(step).map((name) => <Constant key={name} name={name} at={[...at, 'constants', name]} />)}
      {way !== 'rate' && <OrderFields {...orders} />}
      {Object.entries(FIELDS[way]).map(([key, label]) => field(key, label))}
      {reversible && field('reverse', 'Backward rate from')}
    </Row>
  );
}
