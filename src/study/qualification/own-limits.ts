// Cases run with the task's limits lifted. This finds what those limits would have stopped.
import type { Run } from '../run.ts';
import type { CaseInputs, Caution, Verdict } from './verdict.ts';

const POLICY = 'task.resources.process_time_policy';
const NAMED_AT_MOST = 3;

/** Where in the world the limit of a check is set, if the check is of a limit. */
function limitOf({ world }: Run, check: string, outOfResources: boolean): string | undefined {
  if (check === 'repeat_limit' || check === 'process_time_limit') return POLICY;
  if (!outOfResources) return undefined;
  return check in world.card.resources ? `task.resources.${check}` : `resource_card.${check}`;
}

/** The first action that a limit of the task refuses, or the first that comes after the episode's end. */
export function limitCaution(run: Run, { actions }: CaseInputs): Caution | undefined {
  for (const { step, environment_outcome: outcome } of run.records) {
    const stop = outcome.receipt.stopped_by;
    const limit = stop && limitOf(run, stop.check, outcome.transaction_status === 'campaign_resource_rejected');
    if (limit) return { limit, message: `Step ${step}, ${outcome.operation}, is stopped by ${limit}. ${stop.reason}` };
  }
  const steps = run.records.length;
  if (steps === actions.length) return undefined;
  const limit = steps === run.world.card.task.budget ? 'task.budget' : undefined;
  const cause = limit ? `${limit} ends the episode` : 'The episode ends';
  return { limit, message: `${cause} at step ${steps} of ${actions.length}, so the rest is not run.` };
}

function subjectsOf(verdicts: readonly Verdict[]): string {
  const inRow = (id: string): Verdict[] => verdicts.filter(({ row }) => row === id);
  const protocols = inRow('protocols').map(({ name }) => `the protocol “${name}”`);
  const recipes = inRow('recipes').map(({ name }) => name);
  const subjects = [
    ...(inRow('units').length > 0 ? ['the task’s outline'] : []),
    ...protocols,
    ...(recipes.length > NAMED_AT_MOST ? [`${recipes.length} boundary recipes`] : recipes),
  ];
  return [subjects.slice(0, -1).join(', '), subjects.at(-1)].filter(Boolean).join(' or ');
}

/** One warning for each limit, and one for each other caution. */
export function warningsOf(verdicts: readonly Verdict[]): string[] {
  const cautioned = verdicts.flatMap((one) => (one.caution ? [{ ...one, caution: one.caution }] : []));
  const limits = new Set(cautioned.flatMap(({ caution }) => caution.limit ?? []));
  const byLimit = [...limits].map((limit) => {
    const cases = cautioned.filter(({ caution }) => caution.limit === limit);
    const first = cases[0].caution.message;
    return `The task’s own limits do not allow ${subjectsOf(cases)}. ${first} Raise that limit, unless it is meant to bind.`;
  });
  const others = cautioned.filter(({ caution }) => !caution.limit);
  return [...byLimit, ...others.map((one) => `For ${subjectsOf([one])}: ${one.caution.message}`)];
}
