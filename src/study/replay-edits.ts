// Plants a known edit in a trajectory, to show what replay makes of it.
import { type Json, type JsonPath, valueAt, withValueAt } from '../contract/json.ts';
import type { Trajectory } from '../formats/trajectory.ts';

/** The next double away from zero. */
export function nextDouble(value: number): number {
  const bits = new BigUint64Array(Float64Array.of(value).buffer);
  bits[0] += 1n;
  return new Float64Array(bits.buffer)[0];
}

export function withEdit(
  trajectory: Trajectory,
  step: number,
  path: JsonPath,
  change: (value: Json | undefined) => Json | undefined,
): Trajectory {
  const edit = (record: Json): Json | undefined => withValueAt(record, path, change(valueAt(record, path)));
  const lines = trajectory.lines.map((line, i) => (i === step - 1 ? JSON.stringify(edit(JSON.parse(line))) : line));
  return { ...trajectory, lines };
}

/** The last amount or duration in the action of a step that committed. */
function amountIn(line: string): string | undefined {
  const record: Json = JSON.parse(line);
  if (valueAt(record, ['environment_outcome', 'transaction_status']) !== 'committed') return undefined;
  const fields = Object.entries(valueAt(record, ['action']) ?? {});
  return fields
    .filter(([name, value]) => typeof value === 'number' && value !== 0 && /_(L|mol|s)$/.test(name))
    .at(-1)?.[0];
}

function middleOf({ lines }: Trajectory): number {
  return Math.ceil(lines.length / 2);
}

export const PLANTED_EDITS = {
  none: (trajectory: Trajectory): Trajectory => trajectory,
  score: (trajectory: Trajectory): Trajectory =>
    withEdit(trajectory, trajectory.lines.length, ['evaluation_outcome', 'leaderboard_score'], () => 0.99),
  last_bit: (trajectory: Trajectory): Trajectory =>
    withEdit(trajectory, middleOf(trajectory), ['environment_outcome', 'state', 'temperature_K'], (value) =>
      nextDouble(Number(value)),
    ),
  action(trajectory: Trajectory): Trajectory {
    const fields = trajectory.lines.slice(0, middleOf(trajectory)).map(amountIn);
    const step = fields.reduce((last, field, i) => (field ? i + 1 : last), 0);
    const field = fields[step - 1];
    return field
      ? withEdit(trajectory, step, ['action', field], (value) => Number((0.8 * Number(value)).toPrecision(4)))
      : withEdit(trajectory, 1, ['action'], () => ({ operation: 'terminate' }));
  },
  removed_step: (trajectory: Trajectory): Trajectory => ({
    ...trajectory,
    lines: trajectory.lines.filter((_, i) => i + 1 !== middleOf(trajectory)),
  }),
};

export type PlantedEdit = keyof typeof PLANTED_EDITS;
