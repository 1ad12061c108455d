// The Python package's fork examples name a kind of change and no parent. This finds that change in a world of ours.
import { fail, ok, type Result } from '../../contract/result.ts';
import type { PeerFork } from '../../formats/peer-fork.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { type Change, lawsByPath } from './change.ts';

const PARTITION_EXPONENT = 'phase.partition_exponent';
const EXPONENT_RISE_AT_FULL_SEVERITY = 0.75;

function partitionChange(world: CompiledWorld, severity: number): Result<Change> {
  if (lawsByPath(world).has(PARTITION_EXPONENT)) {
    return ok({ path: PARTITION_EXPONENT, value: 1 + EXPONENT_RISE_AT_FULL_SEVERITY * severity });
  }
  return fail(
    'This fork changes the partition law, so its parent needs two liquid phases, as partition-discovery has.',
  );
}

/** Where two stages hide a table behind the same labels, the later one's is meant. */
function materialChange(world: CompiledWorld, field: string, order: readonly number[]): Result<Change> {
  const offered = world.card.materials[field] ?? [];
  const law = [...lawsByPath(world).values()]
    .filter((one) => one.type === 'permutation')
    .filter(({ labels }) => offered.length > 0 && offered.every(({ index, label }) => labels[index] === label))
    .at(-1);
  if (law) return ok({ path: law.path, value: order.map((row) => law.value[row]) });
  const example = field === 'electrolyte_profile' ? 'electrochemical-conversion' : 'reaction-to-assay';
  return fail(`This fork permutes the ${field} table, so its parent needs one, as ${example} has.`);
}

export function peerChange(world: CompiledWorld, { intervention_payload: payload }: PeerFork): Result<Change> {
  return payload.kind === 'mechanism_family'
    ? partitionChange(world, payload.severity)
    : materialChange(world, payload.material_field, payload.public_to_baseline);
}
