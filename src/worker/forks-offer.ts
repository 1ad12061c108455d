// What the Fork screen offers for one parent world.
import type { Json } from '../contract/json.ts';
import { spanOf } from '../contract/span.ts';
import type { CompiledWorld, Law } from '../kernel/compiler/world.ts';
import { type Change, isWithin, lawsByPath } from '../study/fork/change.ts';
import { divergenceOf } from '../study/fork/divergence.ts';
import { forkRun } from '../study/fork/fork.ts';
import { brief } from '../study/fork/gate.ts';
import { formsOf, nudgeOf, valuesToTry } from '../study/fork/values-to-try.ts';
import { stateQuantities } from '../study/quantities.ts';
import { runActions } from '../study/run.ts';

export type OfferedLaw = Law & {
  /** Its value in a word or two. */
  readonly summary: string;
  /** The value that a fork of it starts from. */
  readonly firstTry: Json;
  /** For a number, the size of a small change. */
  readonly nudge: number;
  readonly forms: readonly string[];
};

export type NumberLaw = Extract<OfferedLaw, { type: 'number' }>;

export interface Quantity {
  readonly name: string;
  readonly label: string;
  readonly unit: string;
}

export interface Offer {
  readonly laws: readonly OfferedLaw[];
  /** The parent's `laws.reaction`, from which the units of a new reaction's constants follow. */
  readonly mechanism: Json;
  readonly protocols: CompiledWorld['protocols'];
  /** A working order of the task's operations, for a world that has no protocol. */
  readonly outline: readonly Json[];
  readonly worldId: string;
  /** Its text records earlier forks. */
  readonly forked: boolean;
  readonly quantities: readonly Quantity[];
  readonly channels: readonly string[];
}

function offeredLaw(world: CompiledWorld, law: Law): OfferedLaw {
  const text = law.type === 'entry' ? Object.values(law.value).find((field) => typeof field === 'string') : undefined;
  return {
    ...law,
    summary: text ?? brief(law.value),
    firstTry: valuesToTry(world, law)[0] ?? null,
    nudge: law.type === 'number' ? nudgeOf(law) : 0,
    forms: law.type === 'form' ? formsOf(world, law.path) : [],
  };
}

const LEADING_LAWS = 2;
const SUGGESTION_STEPS = 40;
const WEAKER = 0.8;

/** Twice its value where its slider reaches that, and else a small change. An activation energy takes no doubling. */
function boldChange(world: CompiledWorld, law: Extract<Law, { type: 'number' }>): Change {
  const doubled = Math.min(law.max, 2 * law.value);
  const fits = doubled > law.value && doubled <= spanOf({ ...law, nudge: nudgeOf(law) }).to;
  return { path: law.path, value: fits ? doubled : valuesToTry(world, law)[0] };
}

/** The first of the stages' leading laws whose change an agent could tell from the noise, or else a weaker bottle. */
export function suggestion(world: CompiledWorld): Change | null {
  const laws = [...lawsByPath(world).values()];
  const actions = (Object.values(world.protocols)[0] ?? world.card.task.outline).slice(0, SUGGESTION_STEPS);
  const parent = runActions(world, actions, { hashed: false });
  const numbers = laws.filter((law) => law.type === 'number').filter(({ value }) => value > 0);
  const weaker = numbers
    .filter(({ path }) => /^shelf\..*\.strength$/.test(path))
    .map(({ path, value }) => ({ path, value: WEAKER * value }));
  const bold = world.stages
    .filter(({ kind }) => kind.output !== null && kind.output !== 'heat')
    .flatMap(({ kind }) => numbers.filter(({ path }) => isWithin(path, kind.name)).slice(0, LEADING_LAWS))
    .map((law) => boldChange(world, law));
  const changes = [...bold, ...weaker.slice(0, LEADING_LAWS)];
  const telling = changes.find((change) => {
    const fork = forkRun(parent, actions, change);
    return fork.ok && divergenceOf(parent, fork.value.child).aboveNoise !== null;
  });
  return telling ?? changes[0] ?? (laws[0] ? { path: laws[0].path, value: offeredLaw(world, laws[0]).firstTry } : null);
}

export function offerOf(world: CompiledWorld): Offer {
  const laws = [...lawsByPath(world).values()].map((law) => offeredLaw(world, law));
  return {
    laws,
    mechanism: world.laws.reaction ?? null,
    protocols: world.protocols,
    outline: world.card.task.outline,
    worldId: world.worldId,
    forked: world.lineage.length > 0,
    quantities: stateQuantities(world).map(({ name, label, unit }) => ({ name, label, unit })),
    channels: world.card.observations.map(({ name }) => name),
  };
}
