// An agent for `chemworld evaluate --agent-command "node agent.mjs"`. It starts from the task's outline, changes one
// setting in each experiment, and keeps the change if the assay improves. Requests go to stdout, replies come on stdin.
import { createInterface } from 'node:readline';

const input = createInterface({ input: process.stdin });
const replies = input[Symbol.asyncIterator]();

async function call(method, params) {
  console.log(JSON.stringify({ method, params }));
  const { result, error } = JSON.parse((await replies.next()).value);
  if (error) throw new Error(error);
  return result;
}

const card = await call('describe');
let state = await call('reset');
const { outline } = card.task;
const hasRoom = (experiments) => !state.terminated && state.remaining_budget >= experiments * outline.length;

/** The score of the final assay. A step that fails its dry run, which is free, is left out. */
async function experiment(recipe, rationale) {
  for (const action of recipe) {
    if (state.terminated || state.truncated) break;
    if (!(await call('validate', { action })).valid) continue;
    state = await call('step', { action, rationale });
    if (state.experiment_ended) return state.observation.score ?? 0;
  }
  return 0;
}

/** Ways to change one setting of an operation. `next` leads from its value to the one to try. */
function movesOf({ name: operation, fields }) {
  const action = outline.find((step) => step.operation === operation) ?? {};
  return Object.entries(fields).flatMap(([name, { type, choices, unit, min, max }]) => {
    if (!(name in action) || ['instrument', 'bottle', 'vessel', 'line'].includes(name) || type === 'text') return [];
    if (type === 'choice') return choices.map(({ label }) => ({ operation, name, rank: 1, next: () => label }));
    const shifts = unit === 'K' || min < 0;
    const moved = (value, sign) => (shifts ? value + (sign * (max - min)) / 10 : value * 1.6 ** sign);
    return [1, -1].map((sign) => ({
      operation,
      name,
      rank: shifts ? 0 : 2,
      next: (value) => Math.min(max, Math.max(min, Number(moved(value, sign).toPrecision(3)))),
    }));
  });
}

const moves = card.operations.flatMap(movesOf).sort((a, b) => a.rank - b.rank);
const campaign = card.task.episode_mode === 'campaign';
const tried = new Set([JSON.stringify(outline)]);
let best = { recipe: outline, score: await experiment(outline, 'The outline, as a first measurement.'), at: 0 };

// A move that pays is made again. The search ends when no move has paid for a whole round.
for (let turn = 0, idle = 0; campaign && hasRoom(2) && idle < moves.length; ) {
  const { operation, name, next } = moves[turn % moves.length];
  const recipe = best.recipe.map((step) =>
    step.operation === operation && name in step ? { ...step, [name]: next(step[name]) } : step,
  );
  const why = `The best so far is ${best.score.toFixed(3)}. This changes ${name} of ${operation}.`;
  const score = tried.has(JSON.stringify(recipe)) ? 0 : await experiment(recipe, why);
  tried.add(JSON.stringify(recipe));
  if (score > best.score) [best, idle] = [{ recipe, score, at: state.experiment_index }, 0];
  else [turn, idle] = [turn + 1, idle + 1];
}

// If the best recipe no longer gives what it gave, a law has changed since.
const again = campaign && hasRoom(1) ? await experiment(best.recipe, 'The best recipe again.') : best.score;
const changed = Math.abs(again - best.score) > 0.1;
const change_point = Math.ceil((best.at + state.experiment_index) / 2);
await call('finish');
await call('submit', {
  change: changed ? { probability: 0.9, change_point, family: 'parameter' } : { probability: 0.3 },
});
input.close();
