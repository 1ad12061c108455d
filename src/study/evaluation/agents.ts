// The columns of an evaluation: an agent, and the feedback that it is given.
import { AGENTS, findAgent } from '../../agents/registry.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { PlannedAgent } from '../../formats/evaluation.ts';
import { readFeedback } from '../feedback.ts';

/** The baseline that repeats an answer remembered from another world. */
export const RECITING = 'reciting';

/** What `all` stands for: the baselines, then every built-in agent. */
export const ALL_AGENTS: readonly string[] = [RECITING, 'bayesian+permuted', ...AGENTS.map(({ name }) => name)];

/**
 * A name may end in a feedback condition, as `bayesian+permuted` or `mine+delayed:2`. It names a folder, so a plan
 * spells that `mine+delayed-2`, which is read too.
 */
function planned(text: string, playerOf: (name: string) => Result<PlannedAgent['player']>): Result<PlannedAgent> {
  const [name, ...condition] = text.trim().split('+');
  const player = playerOf(name);
  if (!player.ok) return player;
  const feedback = condition.length > 0 ? readFeedback(condition.join('+').replace(/^(\w+)-/, '$1:')) : ok(null);
  if (!feedback.ok) return fail(`What follows "+" is the feedback. ${feedback.reason}`);
  return ok({ name: text.trim().replace(':', '-'), player: player.value, feedback: feedback.value });
}

export function builtInAgent(text: string): Result<PlannedAgent> {
  return planned(text, (built_in) => {
    const found = findAgent(built_in);
    return found.ok || built_in === RECITING ? ok({ built_in }) : fail(`${found.reason} There is also ${RECITING}.`);
  });
}

export function commandAgent(text: string, command: string): Result<PlannedAgent> {
  return planned(text, (name) =>
    ALL_AGENTS.includes(name) ? fail(`"${name}" is the name of a built-in agent.`) : ok({ command }),
  );
}
