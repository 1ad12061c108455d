import type { JsonObject } from '../contract/json.ts';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { checkMechanism } from '../kernel/components/reaction/check.ts';
import { type Kinetics, type KineticsRequest, kinetics } from '../kernel/components/reaction/kinetics.ts';
import { type ReactionLaws, reactionLaws } from '../kernel/components/reaction/laws.ts';
import { WORLD_1 } from '../kernel/editions/world-1/edition.ts';
import { refusalOf, refusalOfValue } from './file-kind.ts';
import { foreignRefusal, isReactionList } from './foreign-kind.ts';
import { draftOfDocument } from './mechanism-document.ts';
import type { KnownFormulas } from './mechanism-formulas.ts';
import type { Slip } from './mechanism-idle.ts';
import { draftOfList } from './mechanism-list.ts';
import { type Draft, gathered, type Remark, remarkText } from './mechanism-remarks.ts';
import { parseSource } from './source.ts';

const FAULTS_SHOWN = 10;

export interface ReadMechanism {
  readonly ok: true;
  /** For a world's `laws.reaction`. */
  readonly value: JsonObject;
  /** The file's `network_id`. */
  readonly name?: string;
  /** What was not read, and what was assumed. */
  readonly warnings: readonly Remark[];
}

type Checked = { readonly value: ReactionLaws } | { readonly slips: readonly Slip[] };

function checkLaws(laws: unknown): Checked {
  const parsed = WORLD_1.section('reaction', reactionLaws).safeParse(laws);
  if (!parsed.success) return { slips: parsed.error.issues as Slip[] };
  const faults = checkMechanism(parsed.data).filter(({ warning }) => !warning);
  const slips = faults.map(({ law = [], message }) => ({ path: law, message }));
  return slips.length > 0 ? { slips } : { value: parsed.data };
}

function shortened(lines: readonly string[]): string[] {
  const rest = lines.length - FAULTS_SHOWN;
  return [...lines.slice(0, FAULTS_SHOWN), ...(rest > 0 ? [`And ${rest} more.`] : [])];
}

/** A key that is not read is often the cause of a fault, so those follow the faults. */
function refusal(faults: readonly Remark[], warnings: readonly Remark[]): Failure {
  const unread = warnings.filter(({ path }) => path !== '');
  return fail([faults, unread].flatMap((remarks) => shortened(gathered(remarks).map(remarkText))).join('\n'));
}

function checked(draft: Draft): ReadMechanism | Failure {
  if ('faults' in draft) return refusal(draft.faults, draft.warnings);
  const located = (slips: readonly Slip[]): Remark[] =>
    slips.map(({ path, message }) => ({ line: draft.lineOf(path), path: path.join('.'), message }));
  const laws = checkLaws(draft.laws);
  if ('slips' in laws) return refusal(located(laws.slips), draft.warnings);
  return {
    ok: true,
    value: draft.laws,
    name: draft.name,
    warnings: gathered(draft.warnings),
  };
}

/** Reads a `chemworld_mechanism_v1` file, plain lines of reactions or the rows of a spreadsheet. */
export function readMechanism(text: string, known?: KnownFormulas): ReadMechanism | Failure {
  if (isReactionList(text)) return checked(draftOfList(text, known));
  const foreign = foreignRefusal(text);
  if (foreign) return fail(foreign);
  const source = parseSource(text);
  if (!source.ok) return fail(refusalOf(text, 'mechanism') ?? source.reason);
  const other = refusalOfValue(source.value, 'mechanism');
  return other ? fail(other) : checked(draftOfDocument(source));
}

/** A `laws.reaction` value, as `readMechanism` gives it or as a world 1 holds it, with its defaults and in its own units. */
export function mechanismOfLaws(laws: unknown): Result<ReactionLaws> {
  const found = checkLaws(laws);
  if (!('slips' in found)) return ok(found.value);
  const lines = found.slips.map(({ path, message }) => `${['laws', 'reaction', ...path].join('.')}: ${message}`);
  return fail(shortened(lines).join('\n'));
}

/** The isothermal course of a `laws.reaction` value, as `readMechanism` gives it or as a world holds it. */
export function mechanismKinetics(laws: unknown, request: KineticsRequest): Result<Kinetics> {
  const checkedLaws = mechanismOfLaws(laws);
  return checkedLaws.ok ? kinetics(checkedLaws.value, request) : checkedLaws;
}
