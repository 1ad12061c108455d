import { Check, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Choice } from '../../worker/lessons.ts';
import { StatusMark } from '../ui/index.ts';
import './choices.css';

interface ChoicesProps {
  readonly prompt: string;
  readonly choices: readonly Choice[];
  readonly several?: boolean;
  readonly picked: readonly string[];
  readonly onPick: (picked: readonly string[]) => void;
  /** What came true. Once it is known, only that and the student's picks stay, and they cannot be changed. */
  readonly truth?: readonly string[] | null;
}

export function Choices({ prompt, choices, several, picked, onPick, truth }: ChoicesProps): ReactNode {
  const name = useId();
  const toggle = (id: string): void => {
    if (!several) onPick([id]);
    else onPick(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  };
  const shown = choices.filter(({ id }) => !truth || truth.includes(id) || picked.includes(id));
  return (
    <fieldset className="choices" disabled={Boolean(truth)}>
      <legend>{prompt}</legend>
      {shown.map(({ id, label, status }) => (
        <label key={id} className="choice" data-tone={truth ? (truth.includes(id) ? 'ok' : 'danger') : 'info'}>
          <input
            type={several ? 'checkbox' : 'radio'}
            name={name}
            checked={picked.includes(id)}
            onChange={() => toggle(id)}
          />
          {status && <StatusMark status={status} />}
          <span className={status ? 'grow muted' : 'grow'}>{status && truth ? '' : label}</span>
          {truth && (
            <span className="choice-fate">
              {truth.includes(id) ? <Check role="img" aria-label="True" /> : <X role="img" aria-label="False" />}
              {picked.includes(id) ? 'You said' : 'The answer'}
            </span>
          )}
        </label>
      ))}
    </fieldset>
  );
}
