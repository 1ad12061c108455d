// Puts a replay's differences into words. The hash chain tells the causes apart: it is recomputed from the actions,
// so it still agrees where only a result was edited, and parts where an action was.
import type { Result } from '../contract/result.ts';
import { recordAt, type Trajectory } from '../formats/trajectory.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { type Difference, differences } from './differences.ts';
import type { Header } from './record.ts';
import type { Run } from './run.ts';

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

function listed(items: readonly string[]): string {
  const more = items.length - NAMED_AT_MOST;
  return items.slice(0, NAMED_AT_MOST).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

export function headerCause(recorded: Header, replayed: Header): Cause {
  const cause = (kind: Cause['kind'], message: string, diverges = true): Cause => ({
    kind,
    step: 0,
    diverges,
    message,
  });
  const [was, is] = [recorded.identities, replayed.identities];
  if (recorded.model_version !== replayed.model_version) {
    return cause(
      'other_model',
      `The file was written by model version ${recorded.model_version}, and this is version ${replayed.model_version}. Numbers may differ between versions.`,
    );
  }
  if (recorded.hash === replayed.hash) return cause('edited_result', 'An identity in the header was edited.', false);
  if (was.world !== is.world || was.contract !== is.contract) {
    const part = was.contract === is.contract ? 'a private law' : 'the public contract';
    return cause(
      'other_world',
      `The world in the header is not the one that was run: ${part} was changed. Replay against the original world to name it.`,
    );
  }
  if (was.scenario !== is.scenario) {
    return cause(
      'other_seed',
      `The run was not made with seed ${recorded.seed} and the conditions that the header gives.`,
    );
  }
  return cause(
    'edited_header',
    'The header was edited in a part that does not change the run, such as the layout, a protocol or its hash.',
  );
}

/** The laws, or else the parts of the contract, in which two worlds differ. */
export function worldDifferences(recorded: CompiledWorld, other: CompiledWorld): string[] {
  return [...differences(recorded.laws, other.laws), ...differences(recorded.card, other.card)].map(
    ({ path, recorded: from, replayed: to }) =>
      typeof from === 'object' || typeof to === 'object'
        ? path
        : `${path} was ${JSON.stringify(from)} and is ${JSON.stringify(to)}`,
  );
}

export interface StepEvidence {
  readonly trajectory: Trajectory;
  readonly step: number;
  readonly found: readonly Difference[];
  readonly run: Run;
  /** The recorded world, when the replay ran on another. */
  readonly original: (() => Result<CompiledWorld>) | undefined;
}

export function stepCause({ trajectory, step, found, run, original }: StepEvidence): Cause {
  const cause = (kind: Cause['kind'], message: string, diverges = true): Cause => ({ kind, step, diverges, message });
  const recordedWorld = original?.();
  const changes = recordedWorld?.ok ? worldDifferences(recordedWorld.value, run.world) : [];
  if (changes.length > 0) return cause('other_world', `The run was made in another world: ${listed(changes)}.`);

  const paths = found.map(({ path }) => path);
  const { step: number } = recordAt(trajectory, step);
  if (found[0].absent === 'replayed' && paths[0] === 'step')
    return cause('changed_steps', `Step ${step} was added: the episode had already ended.`);
  if (!paths.includes('hash'))
    return cause('edited_result', `A result of step ${step} was edited: ${listed(paths)}.`, false);
  if (number !== step) {
    return cause(
      'changed_steps',
      `A step was removed, added or moved: place ${step} holds the record of step ${JSON.stringify(number)}.`,
    );
  }
  const onlyChain = paths.length === 1 ? ', or its hash was' : '';
  return cause(
    'edited_action',
    `The action of step ${step} is not the one that gave its results: it was edited${onlyChain}.`,
  );
}
