import { loadWorld, replayTrajectory } from 'chemworld-studio';

const world = loadWorld('reaction-to-assay');
if (!world.ok) throw new Error(world.reason);

// An agent gets `session`. The evaluator keeps `trajectory`, which holds the laws.
const { session, trajectory } = world.value.open();
session.reset(0);
for (const action of session.describe().task.outline) {
  const reply = session.step(action);
  if (reply.ok) console.log(action.operation, reply.value.transaction_status, reply.value.observation.score);
}

const verdict = replayTrajectory(trajectory() ?? '');
if (!verdict.ok || !verdict.value.exact) throw new Error('The replay differs.');
