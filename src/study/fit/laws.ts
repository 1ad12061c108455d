// The laws of a mechanism that a fit can move.

import { namesInFormula } from '../../contract/expression.ts';
import { isObject, type Json, type JsonPath, valueAt, withValueAt } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { WorldMechanism } from '../../formats/world-kinetics.ts';
import { notedValues } from '../../kernel/compiler/schema-walk.ts';
import { type Mechanism, reactionSection } from '../../kernel/components/reaction/section.ts';
import { nearMiss } from '../../kernel/model/near-miss.ts';
import type { Fit } from '../../kernel/numerics/units.ts';
import { lawPath } from '../fork/change.ts';

export interface FitLaw {
  /** As `chemworld laws` lists it. */
  readonly path: string;
  /** Within `laws.reaction`. */
  readonly at: JsonPath;
  readonly value: number;
  /** In mol, L, s, K and J. A formula's constant has none that is known. */
  readonly unit: string;
  /** Set where the unit follows from other laws. */
  readonly fit?: Fit;
  readonly min: number;
  readonly max: number;
}

export function numericLaws({ laws, species }: Pick<WorldMechanism, 'laws' | 'species'>): FitLaw[] {
  const ids = species.map(({ id }) => id);
  return notedValues(reactionSection, laws as Json).flatMap(({ at, note, value }) => {
    if (note.type !== 'number' || at[0] !== 'reactions' || typeof value !== 'number') return [];
    const fit = note.fit?.(laws as Json, at, ids);
    const { min, max } = note;
    return [{ path: ['reaction', ...at].join('.'), at, value, unit: fit?.unit ?? note.unit, fit, min, max }];
  });
}

export function isFormulaConstant({ at }: FitLaw): boolean {
  return at[2] === 'constants';
}

/** Whether it is worth offering: it acts in a batch at constant temperature, and is no mere point of reference. */
export function actsInBatch(law: FitLaw, { reactions }: Mechanism): boolean {
  const [, id, field, name] = law.at.map(String);
  const { rate, reverse } = reactions[id];
  if (rate !== undefined) return isFormulaConstant(law) && namesInFormula(rate).includes(name);
  if (field === 'dH_J_mol') return reverse?.form === 'van_t_hoff';
  return !/_factors\.|T_ref_K$|reference_mol_L$/.test(law.at.slice(2).join('.'));
}

function unknownLaw(spellings: readonly string[], offered: readonly FitLaw[]): string {
  const paths = offered.map((law) => law.path);
  if (paths.length === 0) return 'No reaction here has a number to move. Name the constants of a formula.';
  const stepOf = (path: string): string => path.split('.').slice(0, 3).join('.');
  const path = spellings.find((one) => paths.some((known) => stepOf(known) === stepOf(one))) ?? spellings[0];
  const step = stepOf(path);
  const siblings = paths.filter((one) => one.startsWith(`${step}.`));
  if (siblings.length > 0 && /orders\./.test(path)) return "Write this order in the step's orders, to start from.";
  if (siblings.length > 0) return `That step has ${siblings.map((one) => one.slice(step.length + 1)).join(', ')}.`;
  const meant = path.startsWith('reaction.') ? nearMiss(path, paths) : undefined;
  return meant ? `Did you mean "${meant}"?` : `A fit moves the numbers of reactions, such as ${paths[0]}.`;
}

/** The laws at these paths, each of which may leave out a start such as `reaction.reactions.`. */
export function chosenLaws(network: WorldMechanism, paths: readonly string[]): Result<FitLaw[]> {
  if (paths.length === 0) return fail('Choose a law to fit.');
  if (paths.length > LIMITS.fitLaws) return fail(`A fit takes at most ${LIMITS.fitLaws} laws.`);
  const all = numericLaws(network);
  const offered = all.filter((law) => actsInBatch(law, network.laws));
  const chosen: FitLaw[] = [];
  for (const path of paths) {
    const spellings = [lawPath(path), `reaction.${path}`, `reaction.reactions.${path}`];
    const law = all.find((one) => spellings.includes(one.path));
    if (!law) return fail(`"${path}" is not a law that can be fitted. ${unknownLaw(spellings, offered)}`);
    if (chosen.includes(law)) return fail(`"${path}" is given twice.`);
    chosen.push(law);
  }
  return ok(chosen);
}

export function withValues(
  mechanism: Mechanism,
  laws: readonly Pick<FitLaw, 'at'>[],
  values: readonly number[],
): Mechanism {
  return laws.reduce((changed, { at }, j) => withValueAt(changed as Json, at, values[j]) as Mechanism, mechanism);
}

/** The constants of one direction of a step, if this law is its `A` or its `k`. */
export function arrheniusOf(
  { at }: FitLaw,
  mechanism: Mechanism,
): { b: number; Ea_J_mol: number; T_ref_K?: number } | undefined {
  const around = valueAt(mechanism, at.slice(0, -1));
  const isPrefactor = ['A', 'k', 'reverse.A', 'reverse.k'].includes(at.slice(2).join('.'));
  if (!isPrefactor || !isObject(around)) return undefined;
  const T_ref_K = at.at(-1) === 'k' ? Number(around.T_ref_K) : undefined;
  return { b: Number(around.b), Ea_J_mol: Number(around.Ea_J_mol), T_ref_K };
}
