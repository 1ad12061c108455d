// A `chemworld_mechanism_v1` file in the terms of `laws.reaction`.
import { type Json, type JsonPath, valueAt } from '../contract/json.ts';
import { fail, type Result } from '../contract/result.ts';
import { declaredOf, type Equation, netCoefficient, parseEquation } from '../kernel/components/reaction/equation.ts';
import { equationText, sideText } from '../kernel/components/reaction/equation-rename.ts';
import { type FileReaction, type MechanismFile, mechanismFile } from './mechanism-file.ts';
import { idleKeys, type Slip } from './mechanism-idle.ts';
import { rateFields } from './mechanism-rates.ts';
import type { Draft, Remark } from './mechanism-remarks.ts';
import { inferRoles } from './mechanism-roles.ts';
import { unknownKeys } from './mechanism-unread.ts';
import type { Source } from './source.ts';

const DISSOLVED = /^(?:l|liq|liquid|aq|aqueous|solution)$/i;

function equationOf({ equation, stoichiometry }: FileReaction, ids: readonly string[]): Result<Equation> {
  if (!stoichiometry) return equation ? parseEquation(equation, ids) : fail('Give an equation or a stoichiometry.');
  const side = (sign: number): string =>
    sideText(new Map(Object.entries(stoichiometry).flatMap(([id, n]) => (n * sign > 0 ? [[id, n * sign]] : []))));
  return parseEquation(`${side(-1)} => ${side(1)}`, ids);
}

/** A stoichiometry outranks an equation, of which it keeps the arrow if the two agree. */
function withArrow(used: Equation, { equation }: FileReaction, ids: readonly string[]): Equation | undefined {
  if (!equation) return used;
  const written = parseEquation(equation, ids);
  const agrees = written.ok && ids.every((id) => netCoefficient(written.value, id) === netCoefficient(used, id));
  return agrees ? { ...used, reversible: written.value.reversible } : undefined;
}

function lawId({ reaction_id }: FileReaction): string {
  return reaction_id.replace(/[\s.]+/g, '_');
}

function repeats(ids: readonly string[], list: string, key: string): Slip[] {
  return ids.flatMap((id, i) =>
    ids.indexOf(id) < i ? [{ path: [list, i, key], message: `"${id}" is used twice.` }] : [],
  );
}

function phaseSlips({ species }: MechanismFile): Slip[] {
  const message = '"phase" is not read: every species reacts in one solution.';
  return species.flatMap(({ phase }, i) =>
    phase === undefined || DISSOLVED.test(String(phase)) ? [] : [{ path: ['species', i, 'phase'], message }],
  );
}

function translate(file: MechanismFile, written: Json): { laws: object; faults: Slip[]; warnings: Slip[] } {
  const ids = file.species.map(({ species_id }) => species_id);
  const faults = [
    ...repeats(ids, 'species', 'species_id'),
    ...repeats(file.reactions.map(lawId), 'reactions', 'reaction_id'),
  ];
  const warnings = phaseSlips(file);
  const equations: Equation[] = [];
  const reactions = file.reactions.flatMap((reaction, i) => {
    const note = (slips: Slip[], path: JsonPath, message: string): [] => {
      slips.push({ path: ['reactions', i, ...path], message });
      return [];
    };
    const parsed = equationOf(reaction, ids);
    if (!parsed.ok) return note(faults, [reaction.stoichiometry ? 'stoichiometry' : 'equation'], parsed.reason);
    const agreed = withArrow(parsed.value, reaction, ids);
    if (!agreed) note(warnings, ['equation'], '"equation" is not read: "stoichiometry" is given too, and differs.');
    const equation = agreed ?? parsed.value;
    for (const { path, message } of idleKeys(reaction, valueAt(written, ['reactions', i]), equation))
      note(warnings, path, message);
    const rate = rateFields(
      reaction,
      { ...equation, reactants: declaredOf(equation.reactants, ids), products: declaredOf(equation.products, ids) },
      file.units,
    );
    if (!rate.ok) return note(faults, ['rate_law'], rate.reason);
    equations.push(equation);
    // In these files the rate law, and not the arrow, decides whether a step runs backward.
    const text = equationText({ ...equation, reversible: 'reverse' in rate.value });
    return [[lawId(reaction), { equation: text, ...rate.value, dH_J_mol: reaction.delta_h_J_per_mol }]];
  });
  const roles = inferRoles(file.species, equations);
  const species = file.species.map(({ formula, charge }, i) => [
    ids[i],
    { formula, role: roles[i], charge: charge || undefined },
  ]);
  return { laws: { species: Object.fromEntries(species), reactions: Object.fromEntries(reactions) }, faults, warnings };
}

/** The place in the file of a path into the laws made from it. */
function pathInFile(file: MechanismFile, [list, id, ...rest]: JsonPath): JsonPath {
  if (id === undefined) return [list];
  const ids = list === 'species' ? file.species.map(({ species_id }) => species_id) : file.reactions.map(lawId);
  return [list, ids.indexOf(String(id)), ...rest];
}

export function draftOfDocument(source: Source): Draft {
  const located = (slips: readonly Slip[], onKey = false): Remark[] =>
    slips.map(({ path, message }) => ({ line: source.rangeOf(path, onKey).line, path: path.join('.'), message }));
  const file = mechanismFile.safeParse(source.value);
  const slips = (file.error?.issues ?? []) as Slip[];
  const version = slips.filter(({ path }) => path[0] === 'schema_version');
  if (version.length > 0) return { faults: located(version), warnings: [] };
  const unknown = unknownKeys(source.value, (at) => source.rangeOf(at, true).line);
  if (!file.success) return { faults: located(slips), warnings: unknown };
  const translated = translate(file.data, source.value);
  const warnings = [...unknown, ...located(translated.warnings, true)];
  if (translated.faults.length > 0) return { faults: located(translated.faults), warnings };
  return {
    // The round trip drops the fields that were left undefined.
    laws: JSON.parse(JSON.stringify(translated.laws)),
    name: file.data.network_id,
    lineOf: (path) => source.rangeOf(pathInFile(file.data, path)).line,
    warnings,
  };
}
