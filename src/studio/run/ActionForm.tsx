import { memo, type ReactNode, useId } from 'react';
import type { Field } from '../../contract/action.ts';
import type { Json } from '../../contract/json.ts';
import { portionOf } from '../../contract/portion.ts';
import type { Validation } from '../../contract/reply.ts';
import { inWords } from '../../contract/words.ts';
import type { ShelfView } from '../../worker/bench.ts';
import type { FormCard } from '../../worker/bench-card.ts';
import { Button, Notice, QuantityInput, Select, STATUS_WORDS, TextArea, TextField } from '../ui/index.ts';
import { useSteadyHandler } from '../ui/use-steady-handler.ts';
import { boundsOf, fieldLabel, unitOf, vesselFirst } from './action-words.ts';
import { actionOf, type Draft, isOptional, operationOf, RAW, textOf, withText } from './draft.ts';
import { broughtInWords, labelOf } from './shelf-words.ts';
import { useStable } from './use-stable.ts';
import './form.css';

interface FieldInputProps {
  readonly name: string;
  readonly field: Field;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

function FieldInput({ name, field, ...control }: FieldInputProps): ReactNode {
  if (field.type === 'text') return <TextField label={inWords(name)} {...control} />;
  if (field.type === 'choice') {
    const options = field.choices.map(({ label }) => ({ value: label, label }));
    const all = isOptional(field) ? [{ value: '', label: 'All' }] : [];
    return <Select label={inWords(name)} options={[...all, ...options]} {...control} />;
  }
  const unit = unitOf(field);
  const placeholder = field.optional ? 'Optional' : undefined;
  return (
    <QuantityInput
      label={fieldLabel(name, unit)}
      unit={unit}
      hint={boundsOf(field)}
      placeholder={placeholder}
      {...control}
    />
  );
}

function BottleNote({ card, draft, shelf }: Pick<ActionFormProps, 'card' | 'draft' | 'shelf'>): ReactNode {
  const portion = portionOf(card, actionOf(card, draft));
  if (!portion) return null;
  const label = labelOf(card, portion.bottle);
  return (
    <p className="bottle-note">
      {label && <span className="muted">Label: {label}. </span>}
      {shelf && broughtInWords(shelf, portion)}
    </p>
  );
}

function Forecast({ validation }: { readonly validation: Validation }): ReactNode {
  const { stopped_by, transaction_status } = validation;
  if (!stopped_by) return <p className="muted">Preflight and preconditions would pass.</p>;
  return (
    <Notice tone="warn">
      <strong>Would be {STATUS_WORDS[transaction_status].toLowerCase()}.</strong> {stopped_by.reason}
    </Notice>
  );
}

interface ActionFormProps {
  readonly card: FormCard;
  readonly draft: Draft;
  readonly onDraft: (draft: Draft) => void;
  /** The operations whose preconditions hold. The others can be chosen too. */
  readonly available?: readonly string[];
  readonly validation?: Validation;
  /** With it, the form says what a portion from a bottle brings. */
  readonly shelf?: ShelfView | null;
  readonly onSubmit: (action: Json) => void;
  /** The buttons, of which one has `type="submit"`. */
  readonly children?: ReactNode;
}

const Fields = memo(function Fields({
  card,
  draft,
  onDraft,
  available,
}: Pick<ActionFormProps, 'card' | 'draft' | 'onDraft' | 'available'>): ReactNode {
  const operation = operationOf(card, draft);
  const options = card.operations.map(({ name }) => ({
    value: name,
    label: inWords(name) + (available?.includes(name) === false ? ' (not ready)' : ''),
  }));
  const choose = (chosen: string): void => {
    const carried = chosen === RAW ? withText(draft, RAW, JSON.stringify(actionOf(card, draft))) : draft;
    onDraft({ ...carried, operation: chosen });
  };
  return (
    <div className="action-fields">
      <Select
        label="Operation"
        live
        title={operation?.summary}
        value={operation?.name ?? RAW}
        onChange={choose}
        options={[...options, { value: RAW, label: 'Any JSON…' }]}
      />
      {operation ? (
        vesselFirst(operation.fields).map(([name, field]) => (
          <FieldInput
            key={`${operation.name}.${name}`}
            name={name}
            field={field}
            value={textOf(draft, operation.name, name, field)}
            onChange={(text) => onDraft(withText(draft, `${operation.name}.${name}`, text))}
          />
        ))
      ) : (
        <TextArea
          label="JSON"
          spellCheck={false}
          value={draft.texts[RAW] ?? ''}
          onChange={(text) => onDraft(withText(draft, RAW, text))}
        />
      )}
    </div>
  );
});

/** A form for any operation of the task. It warns, and never refuses: the kernel is the judge. */
export function ActionForm(props: ActionFormProps): ReactNode {
  const { card, draft, validation, onSubmit, children } = props;
  const onDraft = useSteadyHandler(props.onDraft);
  const available = useStable(props.available);
  const forecast = useId();
  return (
    <form
      className="action-form"
      aria-label="Action"
      aria-describedby={forecast}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(actionOf(card, draft));
      }}
    >
      <Fields card={card} draft={draft} onDraft={onDraft} available={available} />
      <BottleNote {...props} />
      <div id={forecast} role="status">
        {validation && <Forecast validation={validation} />}
      </div>
      <div className="row wrap">
        {children ?? (
          <Button type="submit" variant="primary">
            Submit
          </Button>
        )}
      </div>
    </form>
  );
}
