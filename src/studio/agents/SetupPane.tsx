import type { ReactNode } from 'react';
import type { Setting } from '../../worker/agents.ts';
import { useFlags } from '../app/flags.ts';
import { openFiles } from '../app/opening.ts';
import { Button, FileButton, Notice, NumberField, Pane, Select, Switch } from '../ui/index.ts';
import { FeedbackChoice, LawChangeChoice } from './Conditions.tsx';
import { openCampaign, setUp } from './edits.ts';
import { ModeSwitch } from './ModeSwitch.tsx';
import { MOST_SEEDS, type Setup } from './setup.ts';

export interface SetupProps {
  readonly setting: Setting;
  readonly setup: Setup;
}

function OneAgent({ setting: { agents }, setup }: SetupProps): ReactNode {
  return (
    <>
      <Select
        label="Agent"
        value={setup.agent}
        onChange={(agent) => setUp({ agent })}
        options={agents.map(({ name, label }) => ({ value: name, label }))}
        hint={agents.find(({ name }) => name === setup.agent)?.summary}
      />
      <NumberField
        label="Seed"
        inline
        integer
        min={0}
        max={1e9}
        value={setup.seed}
        onChange={(seed) => setUp({ seed })}
      />
    </>
  );
}

function Rivals({ setting: { agents }, setup: { rivals, seeds, across, law } }: SetupProps): ReactNode {
  return (
    <>
      <fieldset className="agents-rivals">
        <legend className="sr-only">Agents to compare</legend>
        {agents.map(({ name, label }) => (
          <Switch
            key={name}
            label={label}
            checked={rivals.includes(name)}
            onChange={(on) => setUp({ rivals: on ? [...rivals, name] : rivals.filter((rival) => rival !== name) })}
          />
        ))}
      </fieldset>
      <NumberField
        label="Seeds"
        inline
        integer
        min={1}
        max={MOST_SEEDS}
        value={seeds}
        onChange={(next) => setUp({ seeds: next })}
      />
      <Select
        label="Worlds"
        value={across}
        onChange={(next) => setUp({ across: next })}
        options={[
          { value: 'seeds', label: 'The open world' },
          { value: 'splits', label: 'Public and private splits' },
          { value: 'fork', label: 'Parent and child', disabled: !law },
        ]}
      />
    </>
  );
}

export function SetupPane(props: SetupProps): ReactNode {
  const { setting, setup } = props;
  const student = useFlags((flags) => flags.student);
  const watching = setup.mode === 'watch';
  const scripted = watching ? setup.agent === 'scripted' : setup.rivals.includes('scripted');
  return (
    <Pane title="Set-up" actions={<ModeSwitch mode={setup.mode} />}>
      <div className="stack">
        {watching ? <OneAgent {...props} /> : <Rivals {...props} />}
        {scripted && setting.protocols.length > 0 && (
          <Select
            label="Script"
            value={setup.protocol ?? ''}
            onChange={(name) => setUp({ protocol: name || null })}
            options={[
              { value: '', label: 'The task’s outline' },
              ...setting.protocols.map((name) => ({ value: name, label: name })),
            ]}
          />
        )}
        <FeedbackChoice feedback={setup.feedback} />
        <LawChangeChoice {...props} />
        {setting.card.task.episode_mode === 'single_experiment' && (
          <>
            <Notice>
              This task is a single experiment. An agent learns in a campaign, from one batch to the next.
            </Notice>
            <Button onClick={openCampaign}>Open a campaign</Button>
          </>
        )}
        {!student && (
          <FileButton variant="ghost" onFiles={openFiles}>
            Open an outside agent’s run…
          </FileButton>
        )}
      </div>
    </Pane>
  );
}
