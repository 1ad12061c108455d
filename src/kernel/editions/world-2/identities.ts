// Identities cover meaning alone: codes, numbers and declared values.
import type { OperationCard } from '../../../contract/action.ts';
import type { JsonObject } from '../../../contract/json.ts';
import type { TaskCard } from '../../../contract/task.ts';
import { hashJson } from '../../numerics/hash.ts';
import type { WorldIds } from '../edition.ts';

function without(value: object, ...names: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(value).filter(([name]) => !names.includes(name)));
}

function operationMeaning(operation: OperationCard): object {
  const fields = Object.entries(operation.fields).map(([name, field]) => [name, without(field, 'typical')]);
  return { ...without(operation, 'summary'), fields: Object.fromEntries(fields) };
}

/** The card without its words, and without the values that only fill a form or an example. */
function cardMeaning(card: TaskCard): Record<string, unknown> & { readonly task: Record<string, unknown> } {
  const components = card.task.components.map((component) => without(component, 'role'));
  return {
    ...card,
    task: { ...without(card.task, 'description', 'outline'), components },
    operations: card.operations.map(operationMeaning),
    instruments: card.instruments.map((instrument) => without(instrument, 'label')),
    observations: card.observations.map((channel) => without(channel, 'meaning')),
    ...(card.asks && { asks: Object.fromEntries(Object.entries(card.asks).map(([name, { unit }]) => [name, unit])) }),
  };
}

export function identify(whole: TaskCard, _laws: JsonObject, chosen: () => JsonObject): WorldIds {
  const card = cardMeaning(whole);
  const { components, connections } = card.task;
  const { shelf, plant, resources, safety } = whole;
  return {
    contractId: hashJson(card),
    worldId: hashJson({
      components,
      connections,
      shelf,
      plant,
      capacity_L: safety.capacity_L,
      resource_card: resources.card,
      laws: chosen(),
    }),
  };
}
