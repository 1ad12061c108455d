import { Save } from 'lucide-react';
import { lazy, memo, type ReactNode, Suspense, useState } from 'react';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import { IconButton, NumberField, Select } from '../ui/index.ts';
import { change } from './edits.ts';
import { type Stored, useStoredRun } from './store.ts';
import { type Branch, branchShown, type Protocols, switched, type Work } from './work.ts';

const SaveDialog = lazy(() => import('./SaveDialog.tsx'));

interface Choice {
  readonly value: string;
  readonly label: string;
  readonly actions: readonly Json[];
  readonly protocol?: string;
  readonly seed?: number;
}

const CURRENT = 'current';

function branchChoice({ name, actions, seed }: Branch): Choice {
  return {
    value: name,
    label: `${name} (${actions.length} ${actions.length === 1 ? 'step' : 'steps'})`,
    actions,
    seed,
  };
}

function choicesOf(card: TaskCard, protocols: Protocols, seeds: Stored['seeds'], work: Work): Choice[] {
  const seedOf = (name: string): number | undefined => (Object.hasOwn(seeds, name) ? seeds[name] : undefined);
  return [
    ...[...protocols].map(([name, actions]) => ({
      value: `protocol:${name}`,
      label: name,
      actions,
      protocol: name,
      seed: seedOf(name),
    })),
    ...work.branches.map(branchChoice),
    { value: 'outline', label: 'The task’s outline', actions: card.task.outline },
    { value: 'empty', label: 'New empty run', actions: [] },
  ];
}

interface ProtocolChoiceProps {
  readonly card: TaskCard;
  readonly protocols: Protocols;
  readonly work: Work;
  readonly maySave: boolean;
}

export const ProtocolChoice = memo(function ProtocolChoice({
  card,
  protocols,
  work,
  maySave,
}: ProtocolChoiceProps): ReactNode {
  const [saving, setSaving] = useState(false);
  const seeds = useStoredRun((stored) => stored.seeds);
  const choices = choicesOf(card, protocols, seeds, work);
  const named = work.edited ? branchShown(work)?.name : work.protocol !== null && `protocol:${work.protocol}`;
  const current = { value: CURRENT, label: work.protocol === null ? 'Unsaved run' : `${work.protocol} (edited)` };
  function choose(value: string): void {
    const choice = choices.find((one) => one.value === value);
    if (!choice) return;
    change((now) => ({ ...switched(now, choice.actions, choice.protocol), seed: choice.seed ?? now.seed }), null);
  }
  return (
    <div className="protocol-choice">
      <Select
        label="Protocol"
        hideLabel
        value={named || CURRENT}
        onChange={choose}
        options={named ? choices : [current, ...choices]}
      />
      {maySave && (
        <IconButton
          icon={Save}
          usesFields
          label="Save into the world"
          disabled={work.actions.length === 0}
          onClick={() => setSaving(true)}
        />
      )}
      <NumberField
        label="Seed"
        inline
        integer
        min={0}
        max={Number.MAX_SAFE_INTEGER}
        value={work.seed}
        onChange={(seed) => change((now) => ({ ...now, seed }))}
      />
      <Suspense>{saving && <SaveDialog work={work} protocols={protocols} onClose={() => setSaving(false)} />}</Suspense>
    </div>
  );
});
