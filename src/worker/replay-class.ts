// One row of a class's table. Its figures are those of the replay, not those that the file claims.
import type { Trajectory } from '../formats/trajectory.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { type Conditions, conditionsIn } from '../study/conditions.ts';
import { replay } from '../study/replay.ts';
import type { Cause } from '../study/replay-causes.ts';
import type { Imported } from '../study/replay-peer.ts';
import { NO_STEPS, type Tally, tallied } from '../study/replay-tally.ts';
import { worldName } from './replay-comparison.ts';

export interface Checked extends Tally {
  readonly verdict: 'verified' | 'peer' | Cause['kind'];
  readonly detail: string;
  readonly world: string;
  /** The same for two runs just if their laws and contract are. Null if the world cannot be built. */
  readonly worldId: string | null;
  readonly seed: number;
  readonly steps: number;
  readonly conditions: Conditions;
  readonly finished: boolean | null;
  /** The end of the replay's hash chain, which copies of one run share. */
  readonly chain: string | null;
}

function idOf({ worldId, contractId }: CompiledWorld): string {
  return `${worldId.slice(0, 6)}${contractId.slice(0, 6)}`;
}

export function checkRun(trajectory: Trajectory, known: readonly CompiledWorld[]): Checked {
  const { header, lines } = trajectory;
  const { exact, causes, run, tally } = replay(trajectory, { known, retain: false });
  return {
    ...tally,
    verdict: exact ? 'verified' : causes[0].kind,
    detail: causes
      .map(({ message }) => message)
      .slice(0, 3)
      .join(' '),
    world: worldName(header),
    worldId: run && idOf(run.world),
    seed: header.seed,
    steps: lines.length,
    conditions: conditionsIn(header),
    finished: run?.ended ?? null,
    chain: run?.closing.chain ?? null,
  };
}

export function checkImported({ run }: Imported): Checked {
  return {
    ...run.records.reduce((tally, record) => tallied(tally, record), NO_STEPS),
    verdict: 'peer',
    detail: 'A trajectory of the Python package cannot be verified. The figures are those of its actions run here.',
    world: worldName(run.header),
    worldId: idOf(run.world),
    seed: run.header.seed,
    steps: run.records.length,
    conditions: conditionsIn(run.header),
    finished: run.ended,
    chain: null,
  };
}
