import { type ComponentProps, type ReactNode, useId, useRef, useState } from 'react';
import { readQuantity, type TypedQuantity } from '../../formats/quantity.ts';
import { formatNumber, spellNumber } from './format.ts';
import { historyKeyOf } from './keys.ts';
import { type NumberRule, readNumber, withUnit } from './number-rule.ts';
import { useDraft } from './use-draft.ts';

interface Labelled {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string | null;
  readonly unit?: string;
  /** The label stands beside the control, as in a toolbar. */
  readonly inline?: boolean;
}

interface Controlled<T> extends Labelled {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

type Native<Tag extends 'input' | 'select' | 'textarea'> = Omit<
  ComponentProps<Tag>,
  'value' | 'onChange' | 'min' | 'max'
>;

export interface Option<T extends string> {
  readonly value: T;
  readonly label: string;
  readonly disabled?: boolean;
}

/** Ties a label, a unit, a hint and an error to a control, which gets every other prop. */
function useField<Props extends Labelled>({
  label,
  hideLabel,
  hint,
  error,
  unit,
  inline,
  ...rest
}: Props): readonly [Omit<Props, keyof Labelled>, (control: ReactNode) => ReactNode] {
  const id = useId();
  const note = error || hint;
  const wrap = (control: ReactNode): ReactNode => (
    <div className="field" data-inline={inline}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : undefined}>
        {label}
      </label>
      <div className="field-control">
        {control}
        {unit && <span className="field-unit">{unit}</span>}
      </div>
      {note && (
        <div id={`${id}-note`} className={error ? 'field-error' : 'field-hint'}>
          {note}
        </div>
      )}
    </div>
  );
  return [{ ...rest, id, 'aria-invalid': Boolean(error), 'aria-describedby': note ? `${id}-note` : undefined }, wrap];
}

/** Reports every key: for a search, or in a form that has a button to commit it. Elsewhere use `DraftField`. */
export function TextField({ onChange, ...props }: Controlled<string> & Native<'input'>): ReactNode {
  const [control, wrap] = useField(props);
  return wrap(
    <input
      className="input"
      autoComplete="off"
      spellCheck={false}
      {...control}
      onChange={(event) => onChange(event.target.value)}
    />,
  );
}

export function TextArea({ onChange, ...props }: Controlled<string> & Native<'textarea'>): ReactNode {
  const [control, wrap] = useField(props);
  return wrap(<textarea className="input" rows={3} {...control} onChange={(event) => onChange(event.target.value)} />);
}

interface SelectProps<T extends string> extends Controlled<T>, Native<'select'> {
  readonly options: readonly Option<T>[];
  /** A choice only changes what is shown, so each one that the keys pass through may take effect. */
  readonly live?: boolean;
}

/** Moving through the closed list by key commits nothing until Enter or leaving. A pick from the open list does. */
export function Select<T extends string>({ value, onChange, options, live, ...props }: SelectProps<T>): ReactNode {
  const draft = useDraft(value, onChange);
  const [control, wrap] = useField(props);
  const stepping = useRef(false);
  // A closed list changes within the key's own task.
  const noteKey = (): void => {
    stepping.current = !live;
    setTimeout(() => {
      stepping.current = false;
    });
  };
  const choose = (chosen: T): void => {
    if (stepping.current) draft.set(chosen);
    else {
      draft.drop();
      onChange(chosen);
    }
  };
  return wrap(
    <select
      className="input"
      {...control}
      {...draft.control}
      value={draft.text}
      title={draft.pending ? 'Enter takes this choice, and Escape drops it.' : props.title}
      onKeyDown={(event) => {
        if (draft.pending && historyKeyOf(event.nativeEvent)) {
          event.preventDefault();
          draft.drop();
        }
        if (/^(Arrow|Page|Home|End)/.test(event.key)) noteKey();
        draft.control.onKeyDown(event);
      }}
      onKeyPress={noteKey}
      onChange={(event) => choose(event.target.value as T)}
    >
      {options.map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ))}
    </select>,
  );
}

export function Slider({
  onChange,
  ...props
}: Controlled<number> & Native<'input'> & { readonly min: number; readonly max: number }): ReactNode {
  const [control, wrap] = useField(props);
  return wrap(
    <input
      type="range"
      className="slider"
      step="any"
      {...control}
      onChange={(event) => onChange(event.target.valueAsNumber)}
    />,
  );
}

interface DraftFieldProps extends Labelled, Native<'input'> {
  readonly value: string;
  readonly onCommit: (text: string) => void;
  /** Why a text cannot be committed, or null. */
  readonly problemOf?: (text: string) => string | null;
}

/** A name or other text that takes effect on Enter or on leaving, whole and valid, as one step of undo. */
export function DraftField({ value, onCommit, problemOf, error, ...props }: DraftFieldProps): ReactNode {
  const { text, problem, set, control } = useDraft(value, onCommit, problemOf);
  return <TextField {...props} {...control} value={text} onChange={set} error={problem ?? error} />;
}

/** A text field for a quantity in `unit`. Text in a unit of its own is shown converted. */
export function QuantityInput({
  unit = '',
  rate,
  hint,
  ...props
}: ComponentProps<typeof TextField> & Pick<NumberRule, 'rate'>): ReactNode {
  const typed = readQuantity(props.value, unit, rate);
  const converted = typed.ok && typed.value.hasUnit && `= ${formatNumber(typed.value.value, 8)} ${unit}`.trim();
  return (
    <TextField
      inputMode="decimal"
      {...props}
      unit={converted ? undefined : unit}
      hint={converted ? <span className="conversion">{converted}</span> : hint}
    />
  );
}

interface QuantityFieldProps extends Omit<DraftFieldProps, 'onCommit' | 'problemOf'>, NumberRule {
  /** With no quantity if the field was emptied. */
  readonly onCommit: (text: string, quantity?: TypedQuantity) => void;
}

/** A draft field for a quantity that is kept as it was typed, such as `80 °C`. */
export function QuantityField({ value, onCommit, min, max, integer, error, ...props }: QuantityFieldProps): ReactNode {
  const rule = { unit: props.unit, rate: props.rate, min, max, integer };
  const { text, problem, set, control } = useDraft(
    value,
    (typed) => {
      const read = readNumber(typed, rule);
      onCommit(typed.trim(), read.ok ? read.value : undefined);
    },
    (typed) => {
      const read = readNumber(typed, rule);
      return read.ok || typed.trim() === '' ? null : read.reason;
    },
  );
  const inForce = readQuantity(value || (props.placeholder ?? ''), props.unit ?? '', props.rate);
  const still = inForce.ok ? ` It is still ${withUnit(inForce.value.value, props.unit)}.` : '';
  return (
    <QuantityInput {...props} {...control} value={text} onChange={set} error={problem ? problem + still : error} />
  );
}

/** A draft field for a number, which may be typed in any unit. Emptied, it shows the value in force again. */
export function NumberField({
  value,
  onChange,
  ...props
}: Controlled<number> & Native<'input'> & NumberRule): ReactNode {
  const written = props.integer ? String(value) : spellNumber(value);
  // The spelling stays, so that nothing moves under a pointer that is leaving the field for a button.
  const [spelt, setSpelt] = useState({ text: written, value });
  const commit = (text: string, quantity?: TypedQuantity): void => {
    if (!quantity) return;
    setSpelt({ text, value: quantity.value });
    if (quantity.value !== value) onChange(quantity.value);
  };
  return <QuantityField {...props} value={spelt.value === value ? spelt.text : written} onCommit={commit} />;
}
