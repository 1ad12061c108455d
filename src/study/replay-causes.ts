// Puts a replay's differences into words. The hash chain tells the causes apart: it is recomputed from the actions,
// so it still agrees where only a result was edited, and parts where an action was.

import type { Difference } from '../contract/differences.ts';
import { type JsonObject, valueAt } from '../contract/json.ts';
import { briefly, listed, worldDifferences } from '../contract/world-differences.ts';
import type { Header, StepRecord } from '../formats/record.ts';
import type { Trajectory } from '../formats/trajectory.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { bundledNamesake } from './namesake.ts';
import { ChainCheck, type Link } from './replay-chain.ts';
import { runOptionsOf } from './rerun.ts';
import { Run } from './run.ts';

export interface Cause {
  readonly kind:
    | 'edited_result'
    | 'edited_action'
    | 'changed_steps'
    | 'other_seed'
    | 'other_world'
    | 'other_conditions'
    | 'other_model'
    | 'edited_header'
    | 'edited_answers'
    | 'broken_chain'
    | 'incomplete';
  readonly step: number;
  /** From here on the two runs differ, so later mismatches are its consequences. */
  readonly diverges: boolean;
  readonly message: string;
}

export const EDITED_ANSWERS: Cause = {
  kind: 'edited_answers',
  step: 0,
  diverges: false,
  message: 'The answers or the marks of the hand-in were edited, or come from another file.',
};

const SEEDS_TRIED = 1000;
/** This many wrong hashes in a row are one broken chain, not as many edits. */
const BROKEN_AFTER = 3;

/** The world that has the header's identities, if it is among those known or bundled. */
function originalWorld(
  { identities }: Header,
  edited: CompiledWorld,
  known: readonly CompiledWorld[],
): CompiledWorld | undefined {
  return [...known, bundledNamesake(edited)?.world].find(
    (world) => world?.worldId === identities.world && world.contractId === identities.contract,
  );
}

function originalSeed(header: Header, world: CompiledWorld): number | undefined {
  for (let seed = 0; seed < SEEDS_TRIED; seed++) {
    if (new Run(world, { ...runOptionsOf(header), seed }).header.identities.scenario === header.identities.scenario)
      return seed;
  }
  return undefined;
}

function modelCause(recorded: Header, replayed: Header): Cause | undefined {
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
      ? briefly(worldDifferences(original, world))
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

function lineAt(step: number): string {
  return step === 0 ? 'the header' : `step ${step}`;
}

function pathsBeside(found: readonly Difference[], hash: string): string[] {
  return found.map(({ path }) => path).filter((path) => path !== hash);
}

/** Follows a replay in the file's own world line by line, and keeps the differences that do not follow from others. */
export class Diagnosis {
  readonly causes: Cause[] = [];
  private readonly chain: ChainCheck;
  /** How many lines in a row, up to the last, have a wrong hash for their only fault. */
  private wrongHashes = 0;

  /** `found` are the differences in the header. */
  constructor(
    private readonly trajectory: Trajectory,
    found: readonly Difference[],
    run: Run,
    known: readonly CompiledWorld[],
  ) {
    const { header } = trajectory;
    this.chain = new ChainCheck(run.world.edition, run.header.hash, header.hash);
    if (found.length === 0) return;
    const cause = modelCause(header, run.header) ?? headerCause(header, run, known);
    const hashAgrees = header.hash === run.header.hash;
    const part = hashAgrees
      ? listed(pathsBeside(found, 'hash'))
      : 'a part that does not change the run, such as the agent, a protocol or the layout';
    this.causes.push(
      cause ?? { kind: 'edited_header', step: 0, diverges: false, message: `The header was edited: ${part}.` },
    );
    if (!cause && !hashAgrees) this.wrongHashes = 1;
  }

  step(step: number, recorded: JsonObject, found: readonly Difference[], replayed: StepRecord | undefined): void {
    if (this.causes.at(-1)?.diverges) return;
    const add = (kind: Cause['kind'], message: string, diverges = true): void => {
      this.causes.push({ kind, step, diverges, message });
    };
    if (!replayed) {
      add('changed_steps', `Step ${step} was added: the episode had already ended.`);
      return;
    }
    const edited = pathsBeside(found, 'hash');
    const holds = this.follow(this.chain.step(replayed, recorded.hash));
    const place = valueAt(recorded, ['environment_outcome', 'ledger', 'attempts']);
    if (edited.length === 0) {
      if (!holds) this.wrongHash(step);
    } else if (holds) add('edited_result', `A result of step ${step} was edited: ${listed(edited)}.`, false);
    else if (place !== step) add('changed_steps', this.misplaced(step, place));
    else if (this.wrongHashes >= BROKEN_AFTER)
      add('edited_result', `A result of step ${step} was edited, or its action was: ${listed(edited)}.`);
    else add('edited_action', `The action of step ${step} was edited: it does not give the recorded results.`);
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
    const edited = pathsBeside(found, 'chain');
    const broken = this.wrongHashes >= BROKEN_AFTER;
    const holds = this.follow(this.chain.closing(closing.chain));
    if (edited.includes('steps') && (!holds || broken)) {
      const message = `Steps were ${this.surplus < 0 ? 'removed' : 'added'} at the end: the closing line counts ${JSON.stringify(closing.steps)}, and the file has ${lines.length}.`;
      this.causes.push({ kind: 'changed_steps', step, diverges: true, message });
    } else if (edited.length > 0 || !(holds || broken)) {
      const message = `The closing line was edited: ${listed(holds ? edited : [...edited, 'chain'])}.`;
      this.causes.push({ kind: 'edited_result', step, diverges: false, message });
    }
  }

  /** Takes the next link of the chain, and says whether it holds. */
  private follow(link: Link): boolean {
    if (link === 'fails') return false;
    if (link === 'mends' && this.wrongHashes < BROKEN_AFTER) {
      for (const { step } of this.causes.splice(this.causes.length - this.wrongHashes)) {
        const kind = step === 0 ? 'edited_header' : 'edited_result';
        this.causes.push({ kind, step, diverges: false, message: `The hash of ${lineAt(step)} was edited.` });
      }
    }
    this.wrongHashes = 0;
    return true;
  }

  private wrongHash(step: number): void {
    this.wrongHashes++;
    if (this.wrongHashes < BROKEN_AFTER) {
      const message = `The action of step ${step}, or its count of dry runs, was edited. Its results are the same, but its hash is not.`;
      this.causes.push({ kind: 'edited_action', step, diverges: false, message });
      return;
    }
    const [{ step: from }] = this.causes.splice(this.wrongHashes === BROKEN_AFTER ? 1 - BROKEN_AFTER : -1);
    const message = `No hash from ${lineAt(from)} to step ${step} is that of its line. The chain was made up, or each of these lines was edited.`;
    this.causes.push({ kind: 'broken_chain', step: from, diverges: false, message });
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
