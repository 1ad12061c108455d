import { Save } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import { Button, Dialog, IconButton, NumberField, Select, TextField, toast } from '../ui/index.ts';
import { change } from './store.ts';
import { type Protocols, switched, type Work } from './work.ts';

interface Choice {
  readonly value: string;
  readonly label: string;
  readonly actions: readonly Json[];
  readonly protocol?: string;
}

const CURRENT = 'current';

function choicesOf(card: TaskCard, protocols: Protocols, work: Work): Choice[] {
  return [
    ...[...protocols].map(([name, actions]) => ({ value: `protocol:${name}`, label: name, actions, protocol: name })),
    ...work.branches.map(({ name, actions }) => ({ value: name, label: `${name} (${actions.length} steps)`, actions })),
    { value: 'outline', label: 'The task’s outline', actions: card.task.outline },
    { value: 'empty', label: 'New empty run', actions: [] },
  ];
}

interface SaveDialogProps {
  readonly work: Work;
  readonly protocols: Protocols;
  readonly onClose: () => void;
}

function SaveDialog({ work, protocols, onClose }: SaveDialogProps): ReactNode {
  const [typed, setTyped] = useState(work.protocol ?? `protocol-${protocols.size + 1}`);
  const form = useId();
  const name = typed.trim();
  async function save(): Promise<void> {
    const { edit } = await import('../document/edit.ts');
    if (!edit([{ at: ['protocols', name], value: work.actions }])) return;
    change((now) => ({ ...now, protocol: name, edited: false }));
    toast(`Saved “${name}” in the world.`, { tone: 'ok' });
    onClose();
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title="Save into the world"
      description="The actions become a protocol in the world’s file, and go wherever it is shared."
      footer={
        <Button type="submit" form={form} variant="primary" disabled={name === ''}>
          {protocols.has(name) ? 'Replace' : 'Save'}
        </Button>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <TextField
          label="Protocol name"
          value={typed}
          onChange={setTyped}
          hint={protocols.has(name) && 'The world has a protocol of this name. Type another to keep both.'}
        />
      </form>
    </Dialog>
  );
}

interface ProtocolChoiceProps {
  readonly card: TaskCard;
  readonly protocols: Protocols;
  readonly work: Work;
  readonly maySave: boolean;
}

export function ProtocolChoice({ card, protocols, work, maySave }: ProtocolChoiceProps): ReactNode {
  const [saving, setSaving] = useState(false);
  const choices = choicesOf(card, protocols, work);
  const branch = work.branches.find(({ actions }) => actions === work.actions);
  const named = work.edited ? branch?.name : work.protocol !== null && `protocol:${work.protocol}`;
  const current = { value: CURRENT, label: work.protocol === null ? 'Unsaved run' : `${work.protocol} (edited)` };
  function choose(value: string): void {
    const choice = choices.find((one) => one.value === value);
    if (choice) change((now) => switched(now, choice.actions, choice.protocol), null);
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
      {saving && <SaveDialog work={work} protocols={protocols} onClose={() => setSaving(false)} />}
    </div>
  );
}
