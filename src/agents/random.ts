import type { Action } from '../contract/action.ts';
import type { Agent, Play } from './agent.ts';
import { Lab, TERMINATE } from './lab.ts';
import { CLOSING_STEPS } from './plan.ts';
import { scaleOf } from './space.ts';

const DRAWS = 40;
/** Solvent, reagent, terminate and the final assay. */
const SHORTEST_EXPERIMENT = 4;

function drawn(lab: Lab, operation: string, fixed: object): Action {
  const fields = Object.entries(lab.operation(operation)?.fields ?? {}).map(([name, field]) => [
    name,
    field.type === 'text' ? 'Chosen at random' : scaleOf(field).value(lab.uniform()),
  ]);
  return { operation, ...Object.fromEntries(fields), ...fixed };
}

function validAmong(lab: Lab, operations: readonly string[], fixed: object = {}): Action | undefined {
  for (let i = 0; i < DRAWS && operations.length > 0; i++) {
    const action = drawn(lab, lab.pick(operations), fixed);
    if (lab.allows(action)) return action;
  }
  return undefined;
}

/** The next step of the shortest way to a final assay. */
function closingStep(lab: Lab): Action | undefined {
  if (lab.allows(TERMINATE)) return TERMINATE;
  const lacksLiquid = lab.verdict(TERMINATE)?.failed_preconditions.includes('terminate_requires_assay_volume');
  const { vessel } = lab.assay;
  return validAmong(
    lab,
    [lab.card.shelf ? 'pour' : lacksLiquid ? 'add_solvent' : 'add_reagent'],
    vessel ? { vessel } : {},
  );
}

function* wander(lab: Lab): Play {
  let started = false;
  while (lab.attemptsLeft >= (started ? 1 : SHORTEST_EXPERIMENT) && lab.affords(lab.assay)) {
    const mustClose =
      lab.attemptsLeft <= (lab.available.includes('terminate') ? CLOSING_STEPS + 1 : SHORTEST_EXPERIMENT);
    const sealed = lab.allows(lab.assay);
    const action = sealed ? lab.assay : mustClose ? closingStep(lab) : validAmong(lab, lab.available);
    if (!action) return;
    const open = mustClose
      ? 'The budget is nearly spent, so it heads for the final assay.'
      : `Drawn from the ${lab.available.length} available operations, and passed by a dry run.`;
    const reply = yield* lab.submit(action, sealed ? 'The vessel is sealed, and the final assay closes it.' : open);
    started = !reply.experiment_ended;
  }
}

export const random: Agent = {
  name: 'random',
  label: 'Random valid actions',
  summary: 'Draws each action from those that pass a dry run, and keeps enough budget to close its last experiment.',
  play: (session, { seed }) => wander(new Lab(session, 'random', seed)),
};
