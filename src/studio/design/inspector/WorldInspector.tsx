import type { ReactNode } from 'react';
import { type JsonPath, valueAt } from '../../../contract/json.ts';
import { Fold } from '../Fold.tsx';
import { useModel } from '../model.ts';
import { ProblemBadge } from '../ProblemBadge.tsx';
import { schemaAt } from '../schema.ts';
import { UpgradeButton } from '../Upgrade.tsx';
import type { ControlProps } from './controls.tsx';
import { Control, Form } from './Form.tsx';
import { Section } from './Section.tsx';
import { POLICY_PATH, TimePolicy } from './TimePolicy.tsx';
import { startsWith } from './values.ts';

/** Shown under a heading of their own, so that the first fields are those that are changed most. */
const SURFACE = ['operations', 'instruments', 'observations'];
const ON_SHELF_TAB = ['shelf', 'substances'];
const LABELS = ['description', 'difficulty', 'tags'];

export function WorldInspector(): ReactNode {
  const { schema, document, inForce, kinds, problems, superseded } = useModel();
  const place = (...at: JsonPath): Omit<ControlProps, 'label'> => ({
    at,
    schema: schemaAt(schema, document, at),
    fallback: valueAt(inForce, at),
  });
  const badge = (...paths: JsonPath[]): ReactNode => (
    <ProblemBadge problems={problems.filter(({ at }) => paths.some((path) => startsWith(at, path)))} />
  );
  const inTask = (keys: string[]): JsonPath[] => keys.map((key) => ['task', key]);
  return (
    <>
      <div className="inspector-heading">
        <div className="row">
          <h3 className="grow">World</h3>
          {superseded && <UpgradeButton />}
        </div>
        <p className="muted">Select a component or a wire to edit it.</p>
      </div>
      <Section title="Public contract">
        <div>
          <Fold title="Name and description" badge={badge(['composition_id'], ['world_split'], ...inTask(LABELS))}>
            <Control label="Identifier" {...place('composition_id')} />
            <Control label="Split" {...place('world_split')} />
            <Form {...place('task')} only={LABELS} />
          </Fold>
          <Fold title="Task" open>
            <Form {...place('task')} omit={[...SURFACE, ...LABELS, 'resources']} />
          </Fold>
          <Fold title="Operations and instruments" badge={badge(...inTask(SURFACE))}>
            <Form {...place('task')} only={SURFACE} />
          </Fold>
          <Fold title="Resources" badge={badge(['task', 'resources'])}>
            <Form {...place('task', 'resources')} omit={POLICY_PATH} />
          </Fold>
          <Fold title="Process-time policy" badge={badge(POLICY_PATH)}>
            <TimePolicy />
          </Fold>
          <Control label="Resource card" {...place('resource_card')} />
        </div>
      </Section>
      <Section title="Private laws" secret>
        <div>
          <Form {...place('laws')} omit={[...kinds.map(({ name }) => name), ...ON_SHELF_TAB, 'vessels']} />
        </div>
      </Section>
    </>
  );
}
