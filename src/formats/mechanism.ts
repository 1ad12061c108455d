import type { JsonObject, JsonPath } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { checkMechanism } from '../kernel/components/reaction/check.ts';
import { type Equation, parseEquation } from '../kernel/components/reaction/equation.ts';
import { sideText } from '../kernel/components/reaction/equation-rename.ts';
import { type Kinetics, type KineticsRequest, kinetics } from '../kernel/components/reaction/kinetics.ts';
import { type ReactionLaws, reactionLaws } from '../kernel/components/reaction/laws.ts';
import { WORLD_1 } from '../kernel/editions/world-1/edition.ts';
import { type FileReaction, type MechanismFile, mechanismFile } from './mechanism-file.ts';
import { rateFields } from './mechanism-rates.ts';
import { inferRoles } from './mechanism-roles.ts';
import { parseSource } from './source.ts';

const FAULTS_SHOWN = 10;

interface Slip {
  readonly path: JsonPath;
  readonly message: string;
}

type Checked<T> = { readonly value: T } | { readonly slips: readonly Slip[] };

function equationOf({ equation, stoichiometry }: FileReaction, ids: readonly string[]): Result<Equation> {
  if (!stoichiometry) return equation ? parseEquation(equation, ids) : fail('Give an equation or a stoichiometry.');
  const side = (sign: number): string =>
    sideText(new Map(Object.entries(stoichiometry).flatMap(([id, n]) => (n * sign > 0 ? [[id, n * sign]] : []))));
  return parseEquation(`${side(-1)} => ${side(1)}`, ids);
}

function lawId({ reaction_id }: FileReaction): string {
  return reaction_id.replace(/[\s.]+/g, '_');
}

function repeats(ids: readonly string[], list: string, key: string): Slip[] {
  return ids.flatMap((id, i) =>
    ids.indexOf(id) < i ? [{ path: [list, i, key], message: `"${id}" is used twice.` }] : [],
  );
}

function translate(file: MechanismFile): Checked<JsonObject> {
  const ids = file.species.map(({ species_id }) => species_id);
  const slips = [
    ...repeats(ids, 'species', 'species_id'),
    ...repeats(file.reactions.map(lawId), 'reactions', 'reaction_id'),
  ];
  const equations: Equation[] = [];
  const reactions = file.reactions.flatMap((reaction, i) => {
    const refuse = (key: string, message: string): [] => {
      slips.push({ path: ['reactions', i, key], message });
      return [];
    };
    const equation = equationOf(reaction, ids);
    if (!equation.ok) return refuse(reaction.stoichiometry ? 'stoichiometry' : 'equation', equation.reason);
    const rate = rateFields(reaction, equation.value);
    if (!rate.ok) return refuse('rate_law', rate.reason);
    equations.push(equation.value);
    // In these files the rate law, and not the arrow, decides whether a step runs backward.
    const arrow = 'reverse' in rate.value ? '<=>' : '=>';
    const text = `${sideText(equation.value.reactants)} ${arrow} ${sideText(equation.value.products)}`;
    return [[lawId(reaction), { equation: text, ...rate.value, dH_J_mol: reaction.delta_h_J_per_mol }]];
  });
  if (slips.length > 0) return { slips };
  const roles = inferRoles(file.species, equations);
  const species = file.species.map(({ formula, charge }, i) => [
    ids[i],
    { formula, role: roles[i], charge: charge || undefined },
  ]);
  // The round trip drops the fields that were left undefined.
  return {
    value: JSON.parse(
      JSON.stringify({ species: Object.fromEntries(species), reactions: Object.fromEntries(reactions) }),
    ),
  };
}

function checkLaws(laws: unknown): Checked<ReactionLaws> {
  const parsed = WORLD_1.section('reaction', reactionLaws).safeParse(laws);
  if (!parsed.success) return { slips: parsed.error.issues as Slip[] };
  const faults = checkMechanism(parsed.data).filter(({ warning }) => !warning);
  return faults.length > 0
    ? { slips: faults.map(({ law = [], message }) => ({ path: law, message })) }
    : { value: parsed.data };
}

function report(slips: readonly Slip[], placeOf: (path: JsonPath) => string): Result<never> {
  const lines = slips.slice(0, FAULTS_SHOWN).map(({ path, message }) => `${placeOf(path)}: ${message}`);
  const rest = slips.length - lines.length;
  return fail([...lines, ...(rest > 0 ? [`And ${rest} more.`] : [])].join('\n'));
}

/** The place in the file of a path into the laws made from it. */
function pathInFile(file: MechanismFile, [list, id, ...rest]: JsonPath): JsonPath {
  if (id === undefined) return [list];
  const ids = list === 'species' ? file.species.map(({ species_id }) => species_id) : file.reactions.map(lawId);
  return [list, ids.indexOf(String(id)), ...rest];
}

/** Turns the text of a `chemworld_mechanism_v1` file into a checked value for a world's `laws.reaction`. */
export function readMechanism(text: string): Result<JsonObject> {
  const source = parseSource(text);
  if (!source.ok) return source;
  const placeOf = (at: JsonPath, shown = at): string =>
    `Line ${source.rangeOf(at).line}${shown.length > 0 ? ` (${shown.join('.')})` : ''}`;
  const file = mechanismFile.safeParse(source.value);
  if (!file.success) {
    const slips = file.error.issues as Slip[];
    const version = slips.filter(({ path }) => path[0] === 'schema_version');
    return report(version.length > 0 ? version : slips, placeOf);
  }
  const laws = translate(file.data);
  if ('slips' in laws) return report(laws.slips, placeOf);
  const checked = checkLaws(laws.value);
  return 'slips' in checked
    ? report(checked.slips, (path) => placeOf(pathInFile(file.data, path), path))
    : ok(laws.value);
}

/** The isothermal course of a `laws.reaction` value, as `readMechanism` gives it or as a world holds it. */
export function mechanismKinetics(laws: unknown, request: KineticsRequest): Result<Kinetics> {
  const checked = checkLaws(laws);
  if ('slips' in checked) return report(checked.slips, (path) => ['laws', 'reaction', ...path].join('.'));
  return kinetics(checked.value, request);
}
