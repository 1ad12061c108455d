import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Json, JsonPath } from '../../../contract/json.ts';
import { DraftField, IconButton, QuantityField, Select } from '../../ui/index.ts';
import { useFit } from '../mechanism/use-fit.ts';
import { aboutOf, type Domain, defaultOf, type Schema, shapeOf } from '../schema.ts';
import { useSlot } from './use-slot.ts';
import { endsOf, listOf, numberOrText, textOf } from './values.ts';

export interface ControlProps {
  readonly label: string;
  readonly at: JsonPath;
  readonly schema: Schema;
  /** The value in force while the document gives none. */
  readonly fallback: Json | undefined;
  /** In a table: no visible label, help or message. */
  readonly bare?: boolean;
  /** Its help is a tooltip. */
  readonly terse?: boolean;
}

/** A number, a piece of text or a list of either. */
export function TypedControl({ label, at, schema, fallback, bare, terse }: ControlProps): ReactNode {
  const { value, error, write } = useSlot(at);
  const shape = shapeOf(schema);
  const fit = useFit(at);
  const unwritten = textOf(fallback ?? defaultOf(schema));
  const field = {
    label,
    error,
    hideLabel: bare,
    [bare || terse ? 'title' : 'hint']: aboutOf(schema),
    value: value === undefined && bare ? unwritten : textOf(value),
    placeholder: value === undefined ? unwritten : undefined,
  };
  if (shape.type === 'number') {
    const { type: _, ...rule } = shape;
    return <QuantityField {...field} {...rule} {...fit} onCommit={(typed) => write(numberOrText(typed))} />;
  }
  const read = (typed: string): Json | undefined => {
    if (shape.type === 'list') return listOf(typed, shape.numbers);
    return shape.type === 'text' ? typed.trim() || undefined : numberOrText(typed);
  };
  return <DraftField {...field} onCommit={(typed) => write(read(typed))} />;
}

export function RangeControl({ label, at, schema, unit, min, max, integer }: ControlProps & Domain): ReactNode {
  const { value, error, write } = useSlot(at);
  const ends = endsOf(value);
  const limits = [min ?? null, max ?? null];
  const commit = (side: number, typed: string): void => {
    const next = ends.with(side, typed).map(numberOrText);
    write(next.some((end) => end !== undefined) ? next.map((end, i) => end ?? limits[i]) : undefined);
  };
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="range">
        {['from', 'to'].map((word, side) => (
          <QuantityField
            key={word}
            label={`${label} ${word}`}
            hideLabel
            {...{ unit, min, max, integer }}
            value={ends[side]}
            placeholder={textOf(limits[side])}
            onCommit={(typed) => commit(side, typed)}
          />
        ))}
      </div>
      <div className={error ? 'field-error' : 'field-hint'}>{error ?? aboutOf(schema)}</div>
    </fieldset>
  );
}

type WithChoices = ControlProps & { readonly choices: readonly string[]; readonly noneByDefault?: boolean };

export function ChoiceControl({ label, at, schema, fallback, bare, choices }: WithChoices): ReactNode {
  const { value, error, write } = useSlot(at);
  const chosen = textOf(value ?? (bare ? fallback : undefined));
  const unset = {
    value: '',
    label: fallback === undefined || value !== undefined ? 'Default' : `Default (${textOf(fallback)})`,
  };
  const options = [...new Set([...choices, chosen])]
    .filter(Boolean)
    .map((choice) => ({ value: choice, label: choice }));
  return (
    <Select
      label={label}
      hideLabel={bare}
      hint={bare ? undefined : aboutOf(schema)}
      error={error}
      value={chosen}
      options={bare && chosen ? options : [unset, ...options]}
      onChange={(choice) => write(choice || undefined)}
    />
  );
}

export function ChoicesControl({ label, at, schema, fallback, choices, noneByDefault }: WithChoices): ReactNode {
  const { value, error, write } = useSlot(at);
  const chosen = [value ?? fallback ?? (noneByDefault ? [] : choices)].flat().map(textOf);
  const choose = (list: string[]): void => write(noneByDefault && list.length === 0 ? undefined : list);
  return (
    <fieldset className="field">
      <legend className="row">
        {label}
        {value !== undefined && (
          <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={() => write(undefined)} />
        )}
      </legend>
      <div className="choices">
        {[...new Set([...choices, ...chosen])].map((choice) => (
          <label key={choice}>
            <input
              type="checkbox"
              checked={chosen.includes(choice)}
              onChange={({ target }) =>
                choose(target.checked ? [...chosen, choice] : chosen.filter((other) => other !== choice))
              }
            />
            {choice}
          </label>
        ))}
      </div>
      <div className={error ? 'field-error' : 'field-hint'}>{error ?? aboutOf(schema)}</div>
    </fieldset>
  );
}
