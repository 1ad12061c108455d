import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react';
import { redo, undo } from '../../document/store.ts';
import { kernel } from '../../kernel-client/client.ts';
import { useWorkerQuery } from '../../kernel-client/use-query.ts';
import { formatNumber, TextField } from '../../ui/index.ts';
import { numberOrText } from './values.ts';

type DraftFieldProps = Omit<ComponentProps<typeof TextField>, 'onChange'> & {
  readonly onCommit: (text: string) => void;
  /** It holds a quantity in `unit`, which may be typed in any other. */
  readonly quantity?: boolean;
};

/** A field that changes the document on Enter or on leaving, so that one change is one step of undo. */
export function DraftField({ value, onCommit, quantity, unit = '', hint, error, ...rest }: DraftFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const text = draft ?? value;
  const ownUnit = quantity && typeof numberOrText(text) === 'string';
  const { value: converted } = useWorkerQuery(ownUnit ? () => kernel.design.quantity(text, unit) : null, [text, unit]);

  const commit = (): void => {
    if (draft !== null && draft !== value) onCommit(draft);
    setDraft(null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape') setDraft(null);
    const key = event.key.toLowerCase();
    if (draft !== null || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)();
  };
  const conversion = converted?.ok && (
    <span className="conversion">= {`${formatNumber(converted.value, 8)} ${unit}`.trim()}</span>
  );
  return (
    <TextField
      {...rest}
      value={text}
      unit={ownUnit ? undefined : unit}
      hint={conversion || hint}
      error={draft === null ? error : null}
      onChange={setDraft}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}
