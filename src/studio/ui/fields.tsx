import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { numberProblem } from './format.ts';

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

export function Select<T extends string>({
  onChange,
  options,
  ...props
}: Controlled<T> & Native<'select'> & { readonly options: readonly Option<T>[] }): ReactNode {
  const [control, wrap] = useField(props);
  return wrap(
    <select className="input" {...control} onChange={(event) => onChange(event.target.value as T)}>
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

interface NumberFieldProps extends Controlled<number>, Native<'input'> {
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
}

/** Keeps what is typed, flags it while it is not a valid number, and reports only valid ones. */
export function NumberField({ value, onChange, min, max, integer, error, ...props }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState({ text: String(value), value });
  const text = Object.is(draft.value, value) ? draft.text : String(value);
  const type = (typed: string): void => {
    const valid = numberProblem(typed, { min, max, integer }) === null;
    setDraft({ text: typed, value: valid ? Number(typed) : value });
    if (valid) onChange(Number(typed));
  };
  return (
    <TextField
      inputMode="decimal"
      {...props}
      value={text}
      onChange={type}
      error={error ?? numberProblem(text, { min, max, integer })}
    />
  );
}
