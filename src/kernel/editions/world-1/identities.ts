import type { Json, JsonObject } from '../../../contract/json.ts';
import type { TaskCard } from '../../../contract/task.ts';
import { hashJson } from '../../numerics/hash.ts';
import type { Identities, Part, RecordedWorld, RunStart, WorldIds } from '../edition.ts';
import { AS_IS, each, fields, type Group, laidOut } from '../layout.ts';
import { LAWS } from './laws.ts';
import { PARAMETERS } from './parameters.ts';

const CHOICE = fields('index', 'label');
const CHARGE = fields('cost', 'risk');

/** The parts of the task card that its identity covers. */
const CARD: Group = {
  task: {
    ...fields('id', 'description', 'split', 'difficulty', 'tags', 'seeds', 'budget', 'episode_mode', 'termination'),
    ...fields('outline', 'workflows'),
    components: fields('kind', 'role', 'parameters'),
    connections: fields('from', 'to'),
  },
  operations: {
    ...fields('name', 'index', 'component', 'summary', 'aliases', 'preconditions'),
    fields: each({
      ...fields('type', 'unit', 'min', 'max', 'min_exclusive', 'typical', 'synonyms', 'max_length'),
      choices: CHOICE,
    }),
  },
  instruments: fields('name', 'label', 'cost', 'sample_volume_L', 'final', 'channels'),
  observations: fields('name', 'meaning'),
  resources: {
    ...fields('sample_volume_L', 'time_s', 'instrument_uses', 'final_assays'),
    process_time_policy: fields('process_time_limit_s', 'implicit_operation_allowance_s', 'operation_repeat_limits'),
    card: {
      ...fields('card_id', 'operation_attempt_limit', 'vessel_start_limit', 'final_assay_limit'),
      ...fields('nonfinal_instrument_use_limit', 'stock_limits', 'per_instrument_limits'),
    },
  },
  failures: { rejected: CHARGE, rolled_back: CHARGE },
  scoring: {
    ...fields('objective', 'metrics', 'threshold', 'family', 'weights', 'reaction_weights'),
    diagnostic: fields('channel', 'threshold'),
    gate: fields('channel', 'full_at'),
  },
  materials: each(CHOICE),
  safety: fields('safety_limit', 'capacity_L', 'invariants'),
};

/** A kind that world 1 does not know is covered whole. */
export function covered(part: Part, name: string, read: Json): Json {
  return laidOut((part === 'laws' ? LAWS : PARAMETERS)[name] ?? AS_IS, read);
}

export function identify(whole: TaskCard, laws: JsonObject): WorldIds {
  const card = laidOut(CARD, whole);
  const { components, connections } = card.task;
  return {
    contractId: hashJson(card),
    worldId: hashJson({ components, connections, resource_card: card.resources.card, laws }),
  };
}

export function identities(world: RecordedWorld, { seed, seeds, interventions, feedback }: RunStart): Identities {
  const { contractId, worldId, card } = world;
  const conditions = interventions.length > 0 || feedback ? { interventions, feedback } : null;
  const scenario = hashJson({ world: worldId, split: card.task.split, seed, conditions, ...(seeds && { seeds }) });
  return { contract: contractId, world: worldId, scenario, unit: hashJson([contractId, scenario]) };
}
