import { FileLock2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Field, OperationCard } from '../../contract/action.ts';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import { printJson } from '../../formats/edit-print.ts';
import type { Review } from '../../worker/design.ts';
import { Badge, Busy, Empty, formatNumber } from '../ui/index.ts';
import { Fold } from './Fold.tsx';
import { useModel } from './model.ts';

type Compiled = NonNullable<Review['compiled']>;

function Facts({ facts }: { readonly facts: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl className="facts">
      {facts.flatMap(([name, value]) => [<dt key={name}>{name}</dt>, <dd key={`${name} is`}>{value}</dd>])}
    </dl>
  );
}

function domainOf(field: Field): string {
  if (field.type === 'number') return `${formatNumber(field.min, 6)} to ${formatNumber(field.max, 6)} ${field.unit}`;
  return field.type === 'choice' ? field.choices.map(({ label }) => label).join(', ') : 'text';
}

function Operation({ name, summary, fields }: OperationCard): ReactNode {
  return (
    <div>
      <strong>{name}</strong> <span className="muted">{summary}</span>
      <Facts facts={Object.entries(fields).map(([field, domain]) => [field, domainOf(domain)])} />
    </div>
  );
}

function IdentityList({ identities, card }: Compiled): ReactNode {
  const rows = [
    ['Contract', identities.contract, 'All that an agent sees'],
    ['World', identities.world, 'The components, wires and laws'],
    ['Scenario', identities.scenario, `The world on seed ${card.task.seeds[0] ?? 0}`],
    ['Unit', identities.unit, 'The task on that scenario'],
  ];
  return (
    <section className="stack" aria-label="Identities">
      {rows.map(([name, hash, about]) => (
        <div key={name}>
          <div className="row">
            <strong>{name}</strong>
            <span className="grow muted">{about}</span>
            {name === 'Contract' ? <Badge tone="info">public</Badge> : <Badge tone="private">private</Badge>}
          </div>
          <input className="input mono truncate" readOnly aria-label={`${name} identity`} value={hash} />
        </div>
      ))}
    </section>
  );
}

function Card({ card }: { readonly card: TaskCard }): ReactNode {
  const { task, operations, instruments, observations, resources, scoring, safety } = card;
  const caps = Object.entries(resources).filter(([, cap]) => typeof cap === 'number');
  const weights = Object.entries(scoring.weights).map(([channel, weight]) => `${weight} × ${channel}`);
  return (
    <section aria-label="What an agent sees">
      <Fold title="Task" open>
        {task.description && <p>{task.description}</p>}
        <Facts
          facts={[
            ['Budget', `${task.budget} actions, ${task.episode_mode.replace('_', ' ')}`],
            ['Score', scoring.formula ?? weights.join(' + ').replaceAll('+ -', '− ')],
            ['Threshold', scoring.threshold],
            ['Safety limit', safety.safety_limit],
            ...caps.map(([name, cap]) => [name, String(cap)] as const),
          ]}
        />
      </Fold>
      <Fold title={`Operations (${operations.length})`}>
        {operations.map((operation) => (
          <Operation key={operation.name} {...operation} />
        ))}
      </Fold>
      <Fold title={`Instruments (${instruments.length})`}>
        <Facts
          facts={instruments.map(({ label, cost, channels }) => [
            label,
            `Costs ${cost}. Reads ${channels.join(', ')}.`,
          ])}
        />
      </Fold>
      <Fold title={`Observations (${observations.length})`}>
        {observations.map(({ name, meaning }) => (
          <div key={name}>
            <strong>{name}</strong> <span className="muted">{meaning}</span>
          </div>
        ))}
      </Fold>
      <Fold title="The whole task card, as it is sent">
        <pre>{printJson(JSON.parse(JSON.stringify(card)) as Json)}</pre>
      </Fold>
    </section>
  );
}

export function Contract(): ReactNode {
  const { review } = useModel();
  if (!review) return <Busy label="Compiling…" />;
  if (!review.compiled) {
    return (
      <Empty title="No contract yet" icon={FileLock2}>
        Only a world that compiles has one. Mend the errors under Problems.
      </Empty>
    );
  }
  return (
    <div className="side stack">
      <h3>What an agent sees</h3>
      <Card card={review.compiled.card} />
      <h3>Identities</h3>
      <IdentityList {...review.compiled} />
    </div>
  );
}
