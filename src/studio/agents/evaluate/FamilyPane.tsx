import type { ReactNode } from 'react';
import type { FamilyOffer } from '../../../worker/evaluations.ts';
import { goTo } from '../../app/route.ts';
import { Button, DraftField, Notice, NumberField, Pane, Select, Switch } from '../../ui/index.ts';
import { CHANCES } from '../Conditions.tsx';
import { setUpFamily } from '../edits.ts';
import { ModeSwitch } from '../ModeSwitch.tsx';
import { OWN_FAMILY, useEvaluate } from './store.ts';
import type { Asking } from './use-request.ts';

/** With every agent, these stay within the runs that the studio holds. */
const MOST_WORLDS = 50;
const MOST_SEEDS = 40;

export function FamilyPane({ offer, asking }: { readonly offer: FamilyOffer; readonly asking: Asking }): ReactNode {
  const { key, count, seeds, agents, changeProbability, assist } = useEvaluate((state) => state.choices);
  return (
    <Pane title="Set-up" actions={<ModeSwitch mode="evaluate" />}>
      <div className="stack">
        <Select
          label="Family"
          value={asking.family}
          onChange={(family) => setUpFamily({ family })}
          options={[
            { value: OWN_FAMILY, label: `The open world’s own${offer.declared ? '' : ' (none yet)'}` },
            ...offer.families.map((id) => ({ value: id, label: id })),
          ]}
        />
        {asking.refusal && (
          <>
            <Notice tone="warn">{asking.refusal}</Notice>
            <Button onClick={() => goTo('design')}>Edit it in Design</Button>
          </>
        )}
        <DraftField
          label="Key"
          inline
          title="The worlds follow from the key alone."
          value={key}
          onCommit={(text) => setUpFamily({ key: text })}
          problemOf={(text) => (text.trim() ? null : 'The worlds follow from the key, so it cannot be blank.')}
        />
        <div className="evaluate-counts">
          <NumberField
            label="Worlds"
            integer
            min={1}
            max={MOST_WORLDS}
            value={count}
            onChange={(next) => setUpFamily({ count: next })}
          />
          <NumberField
            label="Seeds"
            integer
            min={1}
            max={MOST_SEEDS}
            value={seeds}
            onChange={(next) => setUpFamily({ seeds: next })}
          />
        </div>
        <fieldset className="agents-rivals">
          <legend className="sr-only">Agents to evaluate</legend>
          {offer.agents.map((name) => (
            <Switch
              key={name}
              label={name}
              checked={agents.includes(name)}
              onChange={(on) => setUpFamily({ agents: on ? [...agents, name] : agents.filter((one) => one !== name) })}
            />
          ))}
          <p className="field-hint">
            Two baselines: reciting repeats another world’s best protocol, and +permuted gets its readings shuffled.
          </p>
        </fieldset>
        {asking.mayChange && (
          <Select
            label="A law changes in mid-campaign"
            value={String(changeProbability)}
            onChange={(chance) => setUpFamily({ changeProbability: Number(chance) })}
            options={CHANCES}
          />
        )}
        <Switch label="Also score with assistance" checked={assist} onChange={(on) => setUpFamily({ assist: on })} />
      </div>
    </Pane>
  );
}
