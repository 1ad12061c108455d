// Says what a file is, or why the studio does not open it.
import { isObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Failure, fail } from '../contract/result.ts';
import { readActions } from '../formats/actions.ts';
import { decodeBytes } from '../formats/bytes.ts';
import {
  type FileKind,
  fileKindOf,
  intendedKindOf,
  kindOfValue,
  PUBLIC_EXPORT_REFUSAL,
  refusalOfValue,
  titleIn,
} from '../formats/file-kind.ts';
import { foreignRefusal, isReactionList } from '../formats/foreign-kind.ts';
import { looksMeasured } from '../formats/looks-measured.ts';
import { parseSource } from '../formats/source.ts';
import { readFile } from './read-file.ts';

const NOT_OPENED = {
  public_trajectory: PUBLIC_EXPORT_REFUSAL,
  contract: 'This is a public contract. It holds only what an agent is told, and no laws: use the Studio JSON export.',
  report: 'This is a qualification report. To see one on Qualify, open its world and qualify that.',
  submission: "This is an agent's submission. To see its run, open the trajectory.",
  components: 'These are components copied from a world. Paste them on the canvas of Design.',
  evaluation: 'This is the plan of an evaluation. "chemworld report" on its folder gives the results.',
  outcome: 'This is the outcome of a run. To see the run, open the trajectory beside it.',
  evaluation_report: 'This is the report of an evaluation. Open report.html, which lies beside it.',
  curves: 'This is a table of curves. Open it in a spreadsheet.',
  unknown: 'It is not a world, a trajectory, a mechanism, a list of actions, a lesson or a fork study.',
} satisfies Partial<Record<FileKind, string>>;

type Opened = Exclude<FileKind, keyof typeof NOT_OPENED>;

type Identified =
  | {
      readonly ok: true;
      readonly kind: Opened | 'measurements';
      readonly text: string;
      readonly title?: string;
      readonly child?: boolean;
    }
  /** `text` is there for a world in which only the syntax is at fault, so that it can be mended. */
  | (Failure & { readonly text?: string });

export function isForkChild(document: unknown): boolean {
  return isObject(document) && Array.isArray(document.lineage) && document.lineage.length > 0;
}

function isOpened(kind: FileKind): kind is Opened {
  return !(kind in NOT_OPENED);
}

/** JSON Lines are known by the first, so the rest of them is not read here. */
async function kindOfFirstLine(file: Blob): Promise<FileKind> {
  const start = new Uint8Array(await file.slice(0, LIMITS.documentBytes).arrayBuffer());
  const head = decodeBytes(start, 2 * LIMITS.documentBytes, (piece) => piece.trimStart().includes('\n'));
  return head.ok ? fileKindOf(/\S.*/.exec(head.value)?.[0] ?? '') : 'unknown';
}

/** A list may hold junk for the runtime to judge, but one with nothing else is some other program's file. */
export function refusalOfActions(text: string): string | undefined {
  const actions = readActions(text);
  if (!actions.ok) return actions.reason;
  if (actions.value.some((action) => isObject(action) && 'operation' in action)) return undefined;
  return 'This list holds no action. An action is an object with an "operation".';
}

function identifyText(text: string): Identified {
  if (text.trim() === '') return fail('The file is empty.');
  const foreign = foreignRefusal(text);
  if (foreign) return fail(foreign);
  if (looksMeasured(text) && fileKindOf(text) !== 'curves') return { ok: true, kind: 'measurements', text };
  if (isReactionList(text)) return { ok: true, kind: 'mechanism', text };
  const source = parseSource(text);
  if (!source.ok) return intendedKindOf(text) === 'world' ? { ...fail(source.reason), text } : fail(source.reason);
  const kind = kindOfValue(source.value);
  if (!isOpened(kind)) return fail(NOT_OPENED[kind]);
  const refusal = kind === 'actions' ? refusalOfActions(text) : refusalOfValue(source.value, kind);
  return refusal
    ? fail(refusal)
    : { ok: true, kind, text, title: titleIn(source.value), child: isForkChild(source.value) };
}

export async function identify(file: Blob): Promise<Identified> {
  const kind = await kindOfFirstLine(file);
  if (kind === 'trajectory' || kind === 'peer_trajectory') return { ok: true, kind, text: '' };
  if (kind === 'public_trajectory') return fail(NOT_OPENED[kind]);
  const text = await readFile(file, LIMITS.documentBytes);
  return text.ok ? identifyText(text.value) : text;
}
