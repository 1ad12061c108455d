// The lines of trajectory 2. Its chain covers none of our prose and no agent's name, so either may change and a run still replays.
import { canonicalJson, hashJson, hashText } from '../../numerics/hash.ts';
import type { Edition } from '../edition.ts';
import { identities } from '../world-1/identities.ts';
import { sparse } from './state.ts';
import { MODEL_VERSION, TRAJECTORY_VERSION } from './versions.ts';

export const PROSE = [
  'environment_outcome.detail',
  'environment_outcome.receipt.stopped_by.reason',
  'agent_visible_observation.receipt.stopped_by.reason',
];

/** The identities cover all that the world, the seed and the conditions mean. */
export const header: Edition['header'] = (world, start, asRead) => {
  const versions = { schema_version: TRAJECTORY_VERSION, model_version: MODEL_VERSION };
  const ids = identities(world, { ...start, interventions: asRead() });
  return { ...versions, ...start, identities: ids, world: world.document, hash: hashJson({ ...versions, ...ids }) };
};

/** The summary of the state is for display, and `state_hash` stands for it. What the reply repeats is hashed once. */
export const record: Edition['record'] = (previous, step) => {
  const { action, validations, agent_visible_observation: reply, evaluation_outcome } = step;
  const { detail: _detail, state: _state, receipt, ...outcome } = step.environment_outcome;
  const stopped_by = receipt.stopped_by && { ...receipt.stopped_by, reason: null };
  const altered = reply.observation === outcome.observation ? null : reply.observation;
  const shown = [altered, reply.reward, reply.signal, reply.available_actions];
  const content = sparse([validations, outcome, { ...receipt, stopped_by }, evaluation_outcome, shown]);
  return { ...step, hash: hashText(previous + canonicalJson(action) + content + (step.rationale ?? '')) };
};
