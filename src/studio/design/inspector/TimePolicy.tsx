import { type ReactNode, useState } from 'react';
import { type JsonObject, valueAt } from '../../../contract/json.ts';
import { edit } from '../../document/edit.ts';
import { useDocument } from '../../document/store.ts';
import { kernel } from '../../kernel-client/client.ts';
import { Button, formatDuration, messageOf, Notice, NumberField, Select, toast } from '../../ui/index.ts';
import { objectAt } from '../canvas/graph.ts';
import { useModel } from '../model.ts';
import { textOf } from './values.ts';

export const POLICY_PATH = ['task', 'resources', 'process_time_policy'];
const TIME_PATH = ['task', 'resources', 'time_s'];

const SUMS = {
  timed_stage_max_s: 'Timed steps',
  implicit_stage_reserve_s: 'Untimed steps',
  repeat_allowance_s: 'Repeats',
  process_time_limit_s: 'Limit',
};

function Summary({ policy }: { readonly policy: JsonObject }): ReactNode {
  const limits = Object.entries(objectAt(policy, 'operation_repeat_limits'));
  return (
    <dl className="facts">
      {Object.entries(SUMS).flatMap(([key, label]) => [
        <dt key={key}>{label}</dt>,
        <dd key={label}>{typeof policy[key] === 'number' ? formatDuration(policy[key]) : textOf(policy[key])}</dd>,
      ])}
      <dt>At most</dt>
      <dd>{limits.map(([operation, count]) => `${textOf(count)} × ${operation}`).join(', ')}</dd>
    </dl>
  );
}

export function TimePolicy(): ReactNode {
  const { document } = useModel();
  const names = Object.keys(objectAt(document, 'protocols'));
  const [choice, setChoice] = useState('');
  const [repeats, setRepeats] = useState(1);
  const [failure, setFailure] = useState<string | null>(null);
  const protocol = names.includes(choice) ? choice : names[0];

  const time_s = valueAt(document, TIME_PATH) ?? undefined;

  const derive = async (): Promise<void> => {
    const policy = await kernel.design.timePolicy(useDocument.getState().text, protocol, repeats);
    setFailure(policy.ok ? null : policy.reason);
    if (!policy.ok) return;
    const limit_s = policy.value.process_time_limit_s;
    const written = edit([
      { at: TIME_PATH, value: limit_s },
      { at: POLICY_PATH, value: policy.value },
    ]);
    if (written && time_s !== undefined && time_s !== limit_s)
      toast(
        `The task’s time_s was ${textOf(time_s)}, and is now the policy’s limit, ${textOf(limit_s)}. Ctrl+Z puts it back.`,
        { tone: 'warn' },
      );
  };

  return (
    <>
      <p className="muted">
        Limits process time, and how often each operation may commit, to what one protocol needs. The task’s{' '}
        <code>time_s</code> is set with the policy, and removed with it.
      </p>
      {valueAt(document, POLICY_PATH) && (
        <>
          <Summary policy={objectAt(document, ...POLICY_PATH)} />
          <Button onClick={() => edit([{ at: POLICY_PATH }, { at: TIME_PATH }])}>Remove the policy</Button>
        </>
      )}
      {names.length === 0 ? (
        <Notice>This world has no protocol to derive one from. Save one on the Run screen.</Notice>
      ) : (
        <>
          <Select
            label="Protocol"
            value={protocol}
            options={names.map((name) => ({ value: name, label: name }))}
            onChange={setChoice}
          />
          <NumberField
            label="Spare repeats of each timed operation"
            value={repeats}
            min={0}
            max={100}
            integer
            onChange={setRepeats}
          />
          <Button onClick={() => derive().catch((error) => setFailure(messageOf(error)))}>Derive the policy</Button>
        </>
      )}
      {failure && <Notice tone="danger">{failure}</Notice>}
    </>
  );
}
