import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { isObject, type Json, type JsonObject, valueAt, withValueAt } from '../../contract/json.ts';
import { spanOf, tidy } from '../../contract/span.ts';
import { fitAt } from '../../formats/constant-fit.ts';
import type { Fit } from '../../formats/quantity.ts';
import type { Change, Offer, OfferedLaw } from '../../worker/forks.ts';
import { DraftField, formatNumber, IconButton, Notice, NumberField, Select, Slider, Switch } from '../ui/index.ts';
import { holderOf, nameOf } from './law-tree.ts';
import { dragChange, setChange } from './store.ts';

interface EditorProps<Law, Value = Json> {
  readonly law: Law;
  readonly value: Value;
  readonly onChange: (value: Json) => void;
}

type LawOf<Type> = Extract<OfferedLaw, { type: Type }>;

function NumberEditor({ law, value, onChange }: EditorProps<LawOf<'number'>, number>): ReactNode {
  const { from, to, log } = spanOf(law);
  const place = (number: number): number => (log ? Math.log10(Math.max(number, from)) : number);
  const { min, max, integer } = law;
  const { unit, rate } = law.fit ?? { unit: law.unit };
  return (
    <>
      <NumberField label="Child value" inline {...{ value, onChange, min, max, integer, unit, rate }} />
      <div className="law-slider">
        <Slider
          label="Drag the law"
          hideLabel
          min={place(from)}
          max={place(to)}
          step={integer ? 1 : 'any'}
          value={place(value)}
          aria-valuetext={`${formatNumber(value)} ${unit}`}
          onChange={(at) => dragChange({ path: law.path, value: tidy(law, log ? 10 ** at : at) })}
        />
        <div className="row muted num">
          <span className="grow">{formatNumber(from)}</span>
          {formatNumber(to)}
        </div>
      </div>
    </>
  );
}

/** Giving a label another row hands its old row to the label that had the new one. */
function PermutationEditor({ law, value, onChange }: EditorProps<LawOf<'permutation'>, readonly number[]>): ReactNode {
  const options = law.labels.map((label, row) => ({ value: String(row), label }));
  const give = (index: number, row: number): void =>
    onChange(value.map((held, i) => (i === index ? row : held === row ? value[index] : held)));
  return law.labels.map((label, index) => (
    <Select
      key={label}
      label={`${label} acts as`}
      options={options}
      value={String(value[index])}
      onChange={(row) => give(index, Number(row))}
    />
  ));
}

/** `Ea_J_mol` is in J/mol. */
function unitInName(key: string): string | undefined {
  return /_(J_mol|mol_L|L_mol|K)$/.exec(key)?.[1].replace('_', '/');
}

interface Placed {
  /** The parent's. */
  readonly mechanism: Json;
}

/** What fits a member of the value that a change puts at a path. */
function fitOf(mechanism: Json, { path, value }: Change, key: string): Fit | undefined {
  const [, ...at] = path.split('.');
  return fitAt(withValueAt(mechanism, at, value), [...at, key]);
}

type MembersProps = Omit<EditorProps<never, JsonObject>, 'law'> & Placed & { readonly path: string };

/** A field for each number and text of an object. */
function Members({ mechanism, path, value, onChange }: MembersProps): ReactNode {
  return Object.entries(value).map(([key, member]) => {
    const field = { label: key, inline: true };
    const set = (next: Json): void => onChange({ ...value, [key]: next });
    if (typeof member === 'number') {
      const fit = fitOf(mechanism, { path, value }, key) ?? { unit: unitInName(key) };
      return <NumberField key={key} {...field} {...fit} value={member} onChange={set} />;
    }
    return (
      typeof member === 'string' && key !== 'form' && <DraftField key={key} {...field} value={member} onCommit={set} />
    );
  });
}

function FormEditor({ mechanism, law, value, onChange }: EditorProps<LawOf<'form'>, JsonObject> & Placed): ReactNode {
  return (
    <>
      <Select
        label="Child form"
        inline
        value={String(value.form)}
        options={law.forms.map((form) => ({ value: form, label: form.replaceAll('_', ' ') }))}
        onChange={(form) => onChange(form === law.value.form ? law.value : { form })}
      />
      {value.form !== law.value.form && <Members path={law.path} {...{ mechanism, value, onChange }} />}
    </>
  );
}

function ValueEditor({
  mechanism,
  law,
  value,
  compiled,
  onChange,
}: EditorProps<OfferedLaw> & Placed & { readonly compiled: Json }): ReactNode {
  switch (law.type) {
    case 'number': {
      const number = [value, compiled].find((given) => typeof given === 'number') ?? law.value;
      return <NumberEditor law={law} value={number} onChange={onChange} />;
    }
    case 'permutation':
      return <PermutationEditor law={law} value={Array.isArray(value) ? value : law.value} onChange={onChange} />;
    case 'form': {
      const given = isObject(value) ? value : law.value;
      const defaults = isObject(compiled) && valueAt(compiled, ['form']) === given.form ? compiled : {};
      return <FormEditor mechanism={mechanism} law={law} value={{ ...defaults, ...given }} onChange={onChange} />;
    }
    case 'entry':
      return (
        <Switch
          label="Remove it in the child"
          checked={value === null}
          onChange={(off) => onChange(off ? null : law.value)}
        />
      );
  }
}

interface ChangeEditorProps {
  readonly offer: Offer;
  readonly change: Change;
  /** The value as the last child that compiled has it, with its defaults. */
  readonly compiled: Json;
  readonly refusal: string | null;
}

function NewEntry({
  offer: { laws, mechanism },
  change: { path, value },
}: Pick<ChangeEditorProps, 'offer' | 'change'>): ReactNode {
  if (!isObject(value)) return <p>The child adds this law, as {JSON.stringify(value)}.</p>;
  const pathOf = (name: string): string => `${holderOf(path)}.${name.trim().replace(/[.\s]/g, '_')}`;
  const clashOf = (name: string): string | null =>
    laws.some((law) => law.path === pathOf(name)) ? `There is a "${name.trim()}" already.` : null;
  const rename = (name: string): void => {
    if (name.trim() !== '') setChange({ path: pathOf(name), value });
  };
  return (
    <>
      <DraftField label="Name" inline value={nameOf(path)} problemOf={clashOf} onCommit={rename} />
      <Members {...{ mechanism, path, value }} onChange={(next) => setChange({ path, value: next })} />
    </>
  );
}

export function ChangeEditor({ offer, change, compiled, refusal }: ChangeEditorProps): ReactNode {
  const { path, value } = change;
  const law = offer.laws.find((one) => one.path === path);
  const onChange = (next: Json): void => setChange({ path, value: next });
  return (
    <div className="stack law-editor">
      <div>
        <strong className="law-path">{path}</strong>
        <p className="muted">{law?.about ?? 'The parent does not have it.'}</p>
      </div>
      {law && (
        <div className="row">
          <span className="grow">
            <span className="fork-parent">Parent</span> <span className="num">{law.summary}</span>{' '}
            {law.type === 'number' && <span className="muted">{law.fit?.unit ?? law.unit}</span>}
          </span>
          <IconButton icon={RotateCcw} label="Give the child the parent's value" onClick={() => onChange(law.value)} />
        </div>
      )}
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      {law ? (
        <ValueEditor key={path} mechanism={offer.mechanism} {...{ law, value, compiled, onChange }} />
      ) : (
        <NewEntry offer={offer} change={change} />
      )}
    </div>
  );
}
