import type { Verdict } from '../../worker/qualify.ts';
import { openOnBench } from '../run/visiting.ts';

/** Shows a failed case on the Run screen, at the step of its first fault. */
export function openFailure({ name, trial, faults }: Verdict): void {
  if (!trial) return;
  const { document, seed, actions } = trial;
  openOnBench({
    worldText: JSON.stringify(document),
    name: `Qualification: ${name}`,
    seed,
    actions,
    step: faults[0].step,
  });
}
