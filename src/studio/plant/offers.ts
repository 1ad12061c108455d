// The operations of a vessel or a line, and the form filled in with one of them.
import type { OperationCard } from '../../contract/action.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { StepMark } from '../../worker/bench.ts';
import type { PlantView } from '../../worker/plant.ts';
import { type Draft, withText } from '../run/draft.ts';

/** `field` is the one by which an action names it. */
export interface Part {
  readonly field: 'vessel' | 'line';
  readonly name: string;
}

export function operationsOn({ operations, plant }: TaskCard, { field, name }: Part): OperationCard[] {
  const isOnlyVessel = field === 'vessel' && plant?.vessels.length === 1;
  return operations.filter(({ fields }) => {
    if (isOnlyVessel) return !Object.hasOwn(fields, 'line');
    const naming = fields[field];
    return naming?.type === 'choice' && naming.choices.some(({ label }) => label === name);
  });
}

/** `step`, or if the plant is sealed by then, the step before it was. */
export function lastOpenStep(marks: readonly StepMark[], step: number): number {
  const earlier = marks.slice(0, step);
  const did = (operation: string, { label, status }: StepMark): boolean =>
    label === operation && status === 'committed';
  const opened = Math.max(
    earlier.slice(0, -1).findLastIndex(({ status }) => status === 'final_assay'),
    earlier.findLastIndex((mark) => did('discard_batch', mark)),
  );
  const sealed = earlier.findLastIndex((mark) => did('terminate', mark));
  return sealed > opened ? sealed : step;
}

/** A pump or a jacket that is on starts from its present setting. */
export function filledIn(draft: Draft, operation: string, { field, name }: Part, view: PlantView): Draft {
  const named = withText({ ...draft, operation }, `${operation}.${field}`, name);
  const [key, setting] =
    field === 'line'
      ? ['set_pump.flow_rate_mL_min', view.pumps_mL_min.get(name)]
      : ['set_jacket.target_temperature_K', view.jackets_K.get(name)];
  return setting ? withText(named, key, String(setting)) : named;
}
