// The task card as the action form needs it.
import type { OperationCard } from '../contract/action.ts';
import type { TaskCard } from '../contract/task.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';

export interface FormOperation extends OperationCard {
  /** By vessel, the bounds and choices that hold there. The card's own are the widest of them. */
  readonly fieldsIn?: ReadonlyMap<string, OperationCard['fields']>;
}

export interface FormCard extends TaskCard {
  readonly operations: readonly FormOperation[];
}

export function formCard({ card, operations }: CompiledWorld): FormCard {
  const withVessels = (shown: OperationCard): FormOperation => {
    const sites = shown.fields.vessel && operations.find(({ operation }) => operation.name === shown.name)?.sites;
    return sites ? { ...shown, fieldsIn: new Map(sites.map(({ label, bound }) => [label, bound.fields])) } : shown;
  };
  return { ...card, operations: card.operations.map(withVessels) };
}
