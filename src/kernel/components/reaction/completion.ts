// What a world implies of its `laws.reaction`, and the substances that those laws bring to it.
import { parseExpression } from '../../../contract/expression.ts';
import { isObject, type Json, type JsonObject, valueAt } from '../../../contract/json.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { DEFAULT_MECHANISM, overDefaultMechanism } from '../../editions/world-1/mechanism.ts';
import type { Brought, Draft } from '../../model/draft.ts';
import { speciesEntry } from '../../model/species-entry.ts';
import { AMBIENT_K } from '../../model/vessel.ts';
import { inOwnUnits } from './constant-units.ts';
import { speciesNamedIn } from './equation-names.ts';

/** The key by which a `reverse` that names no form is known. */
const FORM_OF_KEY = { K: 'constant_K', K_ref: 'van_t_hoff', k: 'arrhenius', A: 'arrhenius' };
const DEFAULT_REVERSE_A = 1e-4;

function entriesAt(value: Json | undefined, ...path: string[]): [string, Json][] {
  const record = valueAt(value, path);
  return isObject(record) ? Object.entries(record) : [];
}

function withSteps(section: JsonObject, change: (step: JsonObject, id: string) => JsonObject): JsonObject {
  if (!isObject(section.reactions)) return section;
  const steps = entriesAt(section, 'reactions').map(([id, step]) => [id, isObject(step) ? change(step, id) : step]);
  return { ...section, reactions: Object.fromEntries(steps) };
}

function hasRole(entries: readonly [string, Json][], role: string): boolean {
  return entries.some(([, entry]) => valueAt(entry, ['role']) === role);
}

/** A rate constant or a formula that is written for a default step takes the place of the default's. */
function overDefault(written: JsonObject): JsonObject {
  return withSteps(overDefaultMechanism(written) as JsonObject, (step, id) => {
    const own = valueAt(written, ['reactions', id]);
    const replaced = 'rate' in step ? ['A', 'Ea_J_mol'] : 'k' in step ? ['A'] : [];
    const kept = Object.entries(step).filter(([key]) => !replaced.includes(key) || valueAt(own, [key]) !== undefined);
    return { solvent_factors: {}, catalyst_factors: {}, ...Object.fromEntries(kept) };
  });
}

/** Whether laws that declare no `species` are changes to the default mechanism, and not a mechanism of their own. */
function amendsDefault(written: JsonObject, substances: readonly [string, Json][]): boolean {
  if ('species' in written || hasRole(substances, 'reactant') || hasRole(substances, 'product')) return false;
  const leansOnDefault = (name: string): boolean =>
    Object.hasOwn(DEFAULT_MECHANISM.species, name) && !substances.some(([id]) => id === name);
  const steps = entriesAt(written, 'reactions').slice(0, LIMITS.reactions);
  const standsAlone = ([, step]: [string, Json]): boolean =>
    valueAt(step, ['equation']) !== undefined && !namesIn(step).some(leansOnDefault);
  return steps.length === 0 || !steps.every(standsAlone);
}

function sectionOf({ laws }: Draft, papersShelf: boolean): Json {
  const written = valueAt(laws, ['reaction']) ?? {};
  if (!isObject(written)) return written;
  return papersShelf && amendsDefault(written, entriesAt(laws, 'substances'))
    ? overDefault(written)
    : { species: {}, reactions: {}, stirring: { unstirred_share: 1 }, ...written };
}

function withReference(constants: JsonObject, T_ref_K: Json = AMBIENT_K): JsonObject {
  return 'k' in constants ? { T_ref_K, ...constants } : constants;
}

function completedStep(step: JsonObject): JsonObject {
  if (!isObject(step.reverse)) return withReference(step);
  const written = step.reverse;
  const form = written.form ?? Object.entries(FORM_OF_KEY).find(([key]) => key in written)?.[1] ?? null;
  const prefactor: JsonObject = form === 'arrhenius' && !('k' in written) ? { A: DEFAULT_REVERSE_A } : {};
  return { ...withReference(step), reverse: withReference({ ...prefactor, ...written, form }, step.T_ref_K) };
}

export function completed(draft: Draft, papersShelf: boolean): Json {
  const section = sectionOf(draft, papersShelf);
  if (!isObject(section)) return section;
  return inOwnUnits(withSteps(section, completedStep), draft.species?.map(({ id }) => id) ?? []) as Json;
}

function namesIn(step: Json): string[] {
  const [equation, rate] = [valueAt(step, ['equation']), valueAt(step, ['rate'])];
  const formula = typeof rate === 'string' ? parseExpression(rate) : undefined;
  const keyed = [['orders'], ['reverse_orders'], ['rate_law', 'efficiencies'], ['rate_law', 'adsorption_L_mol']];
  return [
    ...(typeof equation === 'string' ? speciesNamedIn([equation], LIMITS.species) : []),
    ...(formula?.ok ? formula.value.names.filter(({ type }) => type === 'bracketed').map(({ text }) => text) : []),
    ...keyed.flatMap((path) => entriesAt(step, ...path).map(([id]) => id)),
    ...[valueAt(step, ['rate_law', 'catalyst'])].filter((id) => typeof id === 'string'),
  ];
}

/** Stands in for the catalyst of a mechanism that has none, so that `add_catalyst` is accounted for. */
function standIn(declared: readonly [string, Json][]): [string, Json][] {
  if (hasRole(declared, 'catalyst')) return [];
  let id = 'catalyst';
  while (declared.some(([name]) => name === id)) id += '_';
  return [[id, { formula: 'Pt', role: 'catalyst' }]];
}

export function brought(draft: Draft, papersShelf: boolean): Brought {
  const section = sectionOf(draft, papersShelf);
  // One that is at fault is reported where it was written, and not again among the substances.
  const species = entriesAt(section, 'species').filter(([, entry]) => speciesEntry.safeParse(entry).success);
  const catalyst = papersShelf ? standIn([...species, ...entriesAt(draft.laws, 'substances')]) : [];
  const steps = entriesAt(section, 'reactions').slice(0, LIMITS.reactions);
  return { entries: Object.fromEntries([...species, ...catalyst]), names: steps.flatMap(([, step]) => namesIn(step)) };
}
