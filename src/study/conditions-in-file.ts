// Apart from `conditions.ts`, so that the bench loads no reader of trajectories.
import { recordAt, type Trajectory } from '../formats/trajectory.ts';
import { type Conditions, conditionsIn } from './conditions.ts';

export function conditionsInFile(trajectory: Trajectory): Conditions {
  const { header, lines } = trajectory;
  return conditionsIn(header, lines.length > 0 ? recordAt(trajectory, lines.length) : undefined);
}
