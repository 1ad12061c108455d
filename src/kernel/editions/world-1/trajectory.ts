// The lines of trajectory 1: these fields, in this order, and the chain of hashes over them.
import type { JsonObject } from '../../../contract/json.ts';
import { canonicalJson, hashJson, hashText } from '../../numerics/hash.ts';
import type { Edition } from '../edition.ts';
import { AS_IS, each, fields, type Group, laidOut } from '../layout.ts';
import { outcomeText } from '../line-text.ts';
import { identities } from './identities.ts';
import { MODEL_VERSION, TRAJECTORY_VERSION } from './versions.ts';

const START = fields('seed', 'seeds', 'interventions', 'feedback', 'agent');

const RECEIPT: Group = {
  passed: AS_IS,
  stopped_by: fields('gate', 'check', 'reason'),
  failed_preconditions: AS_IS,
  charged: fields('cost', 'risk', 'time_s', 'sample_L'),
};

const LEDGER = {
  ...fields('attempts', 'vessel_starts', 'final_assays', 'time_s', 'sample_L', 'cost', 'risk'),
  ...fields('instrument_uses', 'stocks'),
};

const STEP: Group = {
  ...fields('step', 'action', 'validations', 'rationale'),
  environment_outcome: {
    ...fields('experiment_index', 'operation', 'transaction_status', 'rollback_reason'),
    receipt: RECEIPT,
    ...fields('detail', 'events', 'observation', 'instrument'),
    readings: each(fields('reading', 'true_value', 'sd', 'draw')),
    state: fields('time_s', 'temperature_K', 'pressure_Pa', 'volume_L', 'batch_mol', 'total_mol'),
    state_hash: AS_IS,
    ledger: LEDGER,
    ...fields('closed', 'terminated', 'truncated'),
  },
  agent_visible_observation: {
    ...fields('step', 'experiment_index', 'transaction_status', 'rollback_reason'),
    ...fields('receipt', 'observation'),
    signal: { ...fields('instrument', 'axis'), peaks: fields('centre', 'sigma', 'area') },
    ...fields('reward', 'ledger'),
    ...fields('available_actions', 'remaining_budget', 'experiment_ended', 'terminated', 'truncated'),
  },
  evaluation_outcome: fields('reward', 'leaderboard_score', 'eligible', 'flags'),
};

const documentHashes = new WeakMap<JsonObject, string>();

export const header: Edition['header'] = (world, start) => {
  const { document } = world;
  const documentHash = documentHashes.get(document) ?? hashJson(document);
  documentHashes.set(document, documentHash);
  const head = {
    schema_version: TRAJECTORY_VERSION,
    model_version: MODEL_VERSION,
    ...laidOut(START, start),
    identities: identities(world, start),
  };
  return { ...head, world: document, hash: hashJson({ ...head, world: documentHash }) };
};

/** What the reply repeats of the other two outcomes is laid out and hashed once. */
export const record: Edition['record'] = (previous, step) => {
  const kept = laidOut(STEP, step);
  const { action, validations, environment_outcome, agent_visible_observation: reply, evaluation_outcome } = kept;
  const { receipt, ledger } = step.environment_outcome;
  Object.assign(reply, {
    receipt: reply.receipt === receipt ? environment_outcome.receipt : laidOut(RECEIPT, reply.receipt),
    ledger: reply.ledger === ledger ? environment_outcome.ledger : laidOut(LEDGER, reply.ledger),
  });
  const altered = reply.observation === environment_outcome.observation ? null : reply.observation;
  const shown = [altered, reply.reward, reply.signal, reply.available_actions];
  const content = `[${validations},${outcomeText(environment_outcome)},${JSON.stringify([evaluation_outcome, ...shown]).slice(1)}`;
  return Object.assign(kept, { hash: hashText(previous + canonicalJson(action) + content + (step.rationale ?? '')) });
};
