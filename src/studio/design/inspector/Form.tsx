import { type ReactNode, use } from 'react';
import { isObject, valueAt } from '../../../contract/json.ts';
import { edit } from '../../document/edit.ts';
import { Select } from '../../ui/index.ts';
import { Fold } from '../Fold.tsx';
import { useModel } from '../model.ts';
import { ProblemBadge } from '../ProblemBadge.tsx';
import { descriptionOf, propertiesOf, type Shape, shapeOf, withoutDefaults } from '../schema.ts';
import { AddEntry } from './AddEntry.tsx';
import { ChoiceControl, ChoicesControl, type ControlProps, RangeControl, TypedControl } from './controls.tsx';
import { FORMULA_KEYS, FormulaControl } from './FormulaControl.tsx';
import { Prelude, useSlot } from './use-slot.ts';
import { labelOf, textOf } from './values.ts';
import { withWorldChoices } from './world-choices.ts';

interface FormProps extends Omit<ControlProps, 'label'> {
  readonly omit?: readonly string[];
  readonly only?: readonly string[];
}

type ShapeOf<Type> = Extract<Shape, { type: Type }>;

function keysOf(value: unknown): string[] {
  return isObject(value) ? Object.keys(value) : [];
}

/** A control for each field of a group, plain values before nested groups. */
export function Form({ at, schema, fallback, omit = [], only }: FormProps): ReactNode {
  const fields = Object.entries(propertiesOf(schema))
    .filter(([key]) => only?.includes(key) ?? !omit.includes(key))
    .map(([key, inner]) => ({ key, inner, shape: shapeOf(inner) }));
  const nested = ({ type }: Shape): number => Number(type === 'group' || type === 'record');
  return fields
    .sort((one, other) => nested(one.shape) - nested(other.shape))
    .map(({ key, inner, shape }) => (
      <Control
        key={key}
        label={labelOf(key, 'unit' in shape ? shape.unit : '')}
        at={[...at, key]}
        schema={inner}
        fallback={valueAt(fallback, [key])}
      />
    ));
}

function Entries({ label, at, schema, fallback, entry }: ControlProps & Pick<ShapeOf<'record'>, 'entry'>): ReactNode {
  const { value } = useSlot(at);
  const prelude = use(Prelude);
  const declared = Object.keys(propertiesOf(schema));
  const keys = [...new Set([...keysOf(fallback), ...keysOf(value)])].filter((key) => !declared.includes(key));
  const shape = shapeOf(entry);
  const row = withoutDefaults(entry);
  const start = shape.type === 'number' ? Math.min(shape.max ?? 1, Math.max(shape.min ?? 1, 1)) : {};
  return (
    <>
      {keys.map((key) => (
        <Control key={key} label={key} at={[...at, key]} schema={row} fallback={valueAt(fallback, [key])} />
      ))}
      {shape.type === 'number' && (
        <AddEntry
          label={`New entry of ${label}`}
          taken={[...declared, ...keys]}
          onAdd={(key) => edit([...prelude, { at: [...at, key], value: start }])}
        />
      )}
    </>
  );
}

function Variant({ label, at, schema, fallback, tag, forms }: ControlProps & ShapeOf<'variant'>): ReactNode {
  const { value, problems, write } = useSlot(at);
  const form = textOf(valueAt(value, [tag]) ?? valueAt(fallback, [tag]));
  const outer = use(Prelude);
  const prelude = value === undefined && fallback ? [...outer, { at, value: fallback }] : outer;
  return (
    <>
      <Select
        label={label}
        hint={descriptionOf(schema)}
        error={problems.find((problem) => problem.at.length === at.length || problem.at.at(-1) === tag)?.message}
        value={form}
        options={[...new Set(['', ...forms.keys(), form])].map((name) => ({ value: name, label: name || 'Default' }))}
        onChange={(name) => write(name ? { [tag]: name } : undefined)}
      />
      <Prelude value={prelude}>
        <Form at={at} schema={forms.get(form)} fallback={fallback} omit={[tag]} />
      </Prelude>
    </>
  );
}

function Nested({ label, at, schema, children }: ControlProps & { readonly children: ReactNode }): ReactNode {
  const { problems } = useSlot(at);
  const about = descriptionOf(schema);
  return (
    <Fold title={label} badge={<ProblemBadge problems={problems} />}>
      {about && <p className="muted">{about}</p>}
      {children}
    </Fold>
  );
}

export function Control(props: ControlProps): ReactNode {
  const shape = withWorldChoices(shapeOf(props.schema), props.at, useModel());
  if (shape.type === 'text' && FORMULA_KEYS.includes(props.at.at(-1))) return <FormulaControl {...props} />;
  switch (shape.type) {
    case 'range':
      return <RangeControl {...props} {...shape} />;
    case 'choice':
      return <ChoiceControl {...props} {...shape} />;
    case 'choices':
      return <ChoicesControl {...props} {...shape} />;
    case 'variant':
      return <Variant {...props} {...shape} />;
    case 'group':
    case 'record':
      return (
        <Nested {...props}>
          {shape.type === 'group' && <Form {...props} />}
          {shape.entry && <Entries {...props} entry={shape.entry} />}
        </Nested>
      );
    default:
      return <TypedControl {...props} />;
  }
}
