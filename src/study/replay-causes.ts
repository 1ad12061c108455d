// Puts a replay's differences into words. The hash chain tells the causes apart: it is recomputed from the actions,
// so it still agrees where only a result was edited, and parts where an action was.
import { type JsonObject, valueAt } from '../contract/json.ts';
import { bundledWorld } from '../formats/bundled.ts';
import { conditionsOf, type Trajectory } from '../formats/trajectory.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { type Difference, differences } from './differences.ts';
import type { Header } from './record.ts';
import { Run } from './run.ts';

export interface Cause {
  readonly kind:
    | 'edited_result'
    | 'edited_action'
    | 'changed_steps'
    | 'other_seed'
    | 'other_world'
    | 'other_model'
    | 'edited_header'
    | 'incomplete';
  readonly step: number;
  /** From here on the two runs differ, so later mismatches are its consequences. */
  readonly diverges: boolean;
  readonly message: string;
}

const NAMED_AT_MOST = 3;
const SEEDS_TRIED = 1000;

export function listed(items: readonly string[]): string {
  const more = items.length - NAMED_AT_MOST;
  return items.slice(0, NAMED_AT_MOST).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

function changeInWords({ path, recorded, replayed, absent }: Difference): string {
  if (absent) return `${path} was ${absent === 'recorded' ? 'added' : 'removed'}`;
  if (typeof recorded === 'object' || typeof replayed === 'object') return `${path} was changed`;
  return `${path} was ${JSON.stringify(recorded)} and is ${JSON.stringify(replayed)}`;
}

/** The laws, and then the parts of the contract, in which two worlds differ. */
export function worldDifferences(recorded: CompiledWorld, other: CompiledWorld, inWords = changeInWords): string[] {
  return [...differences(recorded.laws, other.laws), ...differences(recorded.card, other.card)].map(inWords);
}

/** The world that has the header's identities, if it is among those known or bundled. */
function originalWorld(
  { identities }: Header,
  edited: CompiledWorld,
  known: readonly CompiledWorld[],
): CompiledWorld | undefined {
  const bundled = bundledWorld(edited.card.task.id);
  const compilation = bundled && compileWorld(JSON.parse(bundled.text));
  return [...known, ...(compilation?.accepted ? [compilation.world] : [])].find(
    ({ worldId, contractId }) => worldId === identities.world && contractId === identities.contract,
  );
}

function originalSeed(header: Header, world: CompiledWorld): number | undefined {
  for (let seed = 0; seed < SEEDS_TRIED; seed++) {
    if (new Run(world, { ...conditionsOf(header), seed }).header.identities.scenario === header.identities.scenario)
      return seed;
  }
  return undefined;
}

export function modelCause(recorded: Header, replayed: Header): Cause | undefined {
  if (recorded.model_version === replayed.model_version) return undefined;
  const message = `The file was written by model version ${recorded.model_version}, and this is version ${replayed.model_version}. Numbers may differ between versions.`;
  return { kind: 'other_model', step: 0, diverges: true, message };
}

/** A header that was changed in a way that changes the run. */
function headerCause(recorded: Header, { header, world }: Run, known: readonly CompiledWorld[]): Cause | undefined {
  const cause = (kind: Cause['kind'], message: string): Cause => ({ kind, step: 0, diverges: true, message });
  const [was, is] = [recorded.identities, header.identities];
  if (recorded.hash === header.hash) return undefined;
  if (was.world !== is.world || was.contract !== is.contract) {
    const original = originalWorld(recorded, world, known);
    const change = original
      ? listed(worldDifferences(original, world))
      : `${was.contract === is.contract ? 'a private law' : 'the public contract'} was changed. The file keeps only a hash of the original, which is needed to name the change`;
    return cause('other_world', `The world in the header is not the one that was run: ${change}.`);
  }
  if (was.scenario === is.scenario) return undefined;
  // An intervention recompiles the world for each seed that is tried, so there is no search then.
  const seed = recorded.interventions.some(({ experiment }) => experiment === 0)
    ? undefined
    : originalSeed(recorded, world);
  return cause(
    'other_seed',
    seed === undefined
      ? `The run was not made with seed ${recorded.seed} and the conditions that the header gives.`
      : `The run was made with seed ${seed}, and the header says ${recorded.seed}.`,
  );
}

/** Follows a replay line by line, and keeps the differences that do not follow from earlier ones. */
export class Diagnosis {
  readonly causes: Cause[] = [];
  /** False while the chain has parted, or is not compared. It then says nothing about later lines. */
  private chainHolds: boolean;
  /** The last line differed in its hash alone. If the chain holds at the next, only that hash was edited. */
  private hashInDoubt = false;

  /** `premise` explains the first differing step, when the replay is known not to be like for like. */
  constructor(
    private readonly trajectory: Trajectory,
    withChain: boolean,
    private readonly premise?: Cause,
  ) {
    this.chainHolds = withChain;
  }

  header(found: readonly Difference[], run: Run, known: readonly CompiledWorld[]): void {
    if (found.length === 0) return;
    const { header } = this.trajectory;
    const cause = modelCause(header, run.header) ?? headerCause(header, run, known);
    const { edited, chainAgrees } = this.sort(found, 'hash');
    const part = chainAgrees
      ? listed(edited)
      : 'a part that does not change the run, such as the agent, a protocol or the layout';
    this.causes.push(
      cause ?? { kind: 'edited_header', step: 0, diverges: false, message: `The header was edited: ${part}.` },
    );
    this.hashInDoubt = !cause && !chainAgrees;
    this.chainHolds = chainAgrees;
  }

  step(step: number, recorded: JsonObject, found: readonly Difference[], ran: boolean): void {
    if (this.causes.at(-1)?.diverges) return;
    const add = (kind: Cause['kind'], message: string, diverges = true): void => {
      this.causes.push({ kind, step, diverges, message });
    };
    const { edited, chainAgrees } = this.sort(found, 'hash');
    const chainHeld = this.follow(chainAgrees);
    if (edited.length === 0 && (chainAgrees || !chainHeld)) return;
    const place = valueAt(recorded, ['environment_outcome', 'ledger', 'attempts']);
    if (this.premise) this.causes.push({ ...this.premise, step });
    else if (!ran) add('changed_steps', `Step ${step} was added: the episode had already ended.`);
    else if (chainHeld && chainAgrees)
      add('edited_result', `A result of step ${step} was edited: ${listed(edited)}.`, false);
    else if (place !== step) add('changed_steps', this.misplaced(step, place));
    else if (!chainHeld)
      add('edited_result', `A result of step ${step} was edited, or its action was: ${listed(edited)}.`);
    else if (edited.length > 0)
      add('edited_action', `The action of step ${step} was edited: it does not give the recorded results.`);
    else {
      add(
        'edited_action',
        `The action of step ${step}, or its count of dry runs, was edited. Its results are the same, but its hash is not.`,
        false,
      );
      this.hashInDoubt = true;
    }
  }

  closing(found: readonly Difference[]): void {
    const { lines, closing } = this.trajectory;
    const step = lines.length + 1;
    if (!closing) {
      const where = lines.length === 0 ? 'its header' : `step ${lines.length}`;
      const message = `The file is incomplete: it stops after ${where}, with no closing line.`;
      this.causes.push({ kind: 'incomplete', step, diverges: false, message });
      return;
    }
    if (this.causes.at(-1)?.diverges) return;
    const { edited, chainAgrees } = this.sort(found, 'chain');
    const chainHeld = this.follow(chainAgrees);
    if (edited.includes('steps') && !(chainHeld && chainAgrees)) {
      const message = `Steps were ${this.surplus < 0 ? 'removed' : 'added'} at the end: the closing line counts ${JSON.stringify(closing.steps)}, and the file has ${lines.length}.`;
      this.causes.push({ kind: 'changed_steps', step, diverges: true, message });
    } else if (edited.length > 0 || (chainHeld && !chainAgrees)) {
      const message = `The closing line was edited: ${listed(found.map(({ path }) => path))}.`;
      this.causes.push({ kind: 'edited_result', step, diverges: false, message });
    }
  }

  private sort(found: readonly Difference[], hash: string): { edited: string[]; chainAgrees: boolean } {
    const edited = found.map(({ path }) => path).filter((path) => path !== hash);
    return { edited, chainAgrees: edited.length === found.length };
  }

  /** Takes the next link of the chain, and says whether the chain held up to it. */
  private follow(agrees: boolean): boolean {
    const doubted = this.hashInDoubt && agrees ? this.causes.pop() : undefined;
    if (doubted) {
      const [kind, line] =
        doubted.step === 0
          ? (['edited_header', 'the header'] as const)
          : (['edited_result', `step ${doubted.step}`] as const);
      this.causes.push({ ...doubted, kind, message: `The hash of ${line} was edited.` });
    }
    const held = this.chainHolds || doubted !== undefined;
    this.hashInDoubt = false;
    this.chainHolds = held && agrees;
    return held;
  }

  /** How many more steps the file has than its closing line counts. NaN if there is no count. */
  private get surplus(): number {
    const { lines, closing } = this.trajectory;
    return typeof closing?.steps === 'number' ? lines.length - closing.steps : Number.NaN;
  }

  private misplaced(step: number, place: unknown): string {
    const { surplus } = this;
    const deed = surplus < 0 ? 'removed' : surplus > 0 ? 'added' : surplus === 0 ? 'moved' : 'removed, added or moved';
    const held = typeof place === 'number' ? `the record of step ${place}` : 'a line that is no whole record';
    return `A step was ${deed}: place ${step} holds ${held}.`;
  }
}
