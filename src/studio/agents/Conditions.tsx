import type { ReactNode } from 'react';
import type { Feedback } from '../../worker/agents.ts';
import { useFork } from '../fork/store.ts';
import { Button, formatNumber, NumberField, Select } from '../ui/index.ts';
import { setUp } from './edits.ts';
import type { SetupProps } from './SetupPane.tsx';
import { changed, type LawChoice, type NumberLaw, numberLaws } from './setup.ts';

const FEEDBACKS: Readonly<Record<string, { readonly label: string; readonly feedback: Feedback | null }>> = {
  true: { label: 'As measured', feedback: null },
  delayed: { label: 'Delayed', feedback: { mode: 'delayed', by: 1 } },
  dropped: { label: 'Dropped at random', feedback: { mode: 'dropped', probability: 0.5 } },
  permuted: { label: 'Permuted among channels', feedback: { mode: 'permuted' } },
};

export const CHANCES = [
  { value: '0', label: 'Never' },
  { value: '0.5', label: 'With an even chance' },
  { value: '1', label: 'Always' },
];

export function FeedbackChoice({ feedback }: { readonly feedback: Feedback | null }): ReactNode {
  return (
    <>
      <Select
        label="Feedback"
        value={feedback?.mode ?? 'true'}
        onChange={(mode) => setUp({ feedback: FEEDBACKS[mode].feedback })}
        options={Object.entries(FEEDBACKS).map(([value, { label }]) => ({ value, label }))}
      />
      {feedback?.mode === 'delayed' && (
        <NumberField
          label="Delay"
          unit="measurements"
          inline
          integer
          min={1}
          max={1000}
          value={feedback.by}
          onChange={(by) => setUp({ feedback: { ...feedback, by } })}
        />
      )}
      {feedback?.mode === 'dropped' && (
        <NumberField
          label="Probability"
          inline
          min={0}
          max={1}
          value={feedback.probability}
          onChange={(probability) => setUp({ feedback: { ...feedback, probability } })}
        />
      )}
    </>
  );
}

function LawFields({ laws, choice }: { readonly laws: readonly NumberLaw[]; readonly choice: LawChoice }): ReactNode {
  const forked = useFork((fork) => fork.change);
  const law = laws.find(({ path }) => path === choice.path);
  const paths = [...(law ? [] : [choice.path]), ...laws.map(({ path }) => path)];
  const choose = (path: string): void => {
    const next = laws.find((other) => other.path === path);
    if (next) setUp({ law: changed(next) });
  };
  return (
    <>
      <Select
        label="Law"
        value={choice.path}
        onChange={choose}
        options={paths.map((value) => ({ value, label: value }))}
        hint={law?.about}
      />
      {law && typeof choice.value === 'number' ? (
        <NumberField
          key={law.path}
          label="New value"
          unit={law.unit}
          {...law.fit}
          min={law.min}
          max={law.max}
          integer={law.integer}
          value={choice.value}
          onChange={(value) => setUp({ law: { path: law.path, value } })}
          hint={`It is ${formatNumber(law.value)} in the open world.`}
        />
      ) : (
        <p className="mono agents-value">{choice.value === null ? 'Removed' : JSON.stringify(choice.value)}</p>
      )}
      {forked && (forked.path !== choice.path || forked.value !== choice.value) && (
        <Button onClick={() => setUp({ law: forked })}>Use the change from Fork</Button>
      )}
    </>
  );
}

/** The one law that makes the child, or that changes unannounced in the middle of a campaign. */
export function LawChangeChoice({ setting, setup }: SetupProps): ReactNode {
  if (!setup.law) return null;
  const fields = <LawFields laws={numberLaws(setting)} choice={setup.law} />;
  if (setup.mode === 'compare' && setup.across === 'fork') return fields;
  if (setting.card.task.episode_mode !== 'campaign') return null;
  return (
    <>
      <Select
        label="A law changes in mid-campaign"
        value={String(setup.changeProbability)}
        onChange={(chance) => setUp({ changeProbability: Number(chance) })}
        options={CHANCES}
      />
      {setup.changeProbability > 0 && fields}
    </>
  );
}
