// World 2 and trajectory 2: real substances, an author's own shelf, and physics that does not depend on the verb.
import { KINDS } from '../../components/registry.ts';
import type { Edition } from '../edition.ts';
import { identities } from '../world-1/identities.ts';
import { refuseWith } from '../world-1/refusals.ts';
import { DEFAULTS } from '../world-1/tasks.ts';
import { identify } from './identities.ts';
import { implied, kinds } from './lowering.ts';
import { PHYSICS } from './physics.ts';
import { hashState } from './state.ts';
import { header, PROSE, record } from './trajectory.ts';
import { MODEL_VERSION, TRAJECTORY_VERSION, WORLD_VERSION } from './versions.ts';

const say: Edition['say'] = (words) => (typeof words === 'string' ? words : words.text);

export const WORLD_2: Edition = {
  version: WORLD_VERSION,
  reads: [WORLD_VERSION],
  trajectoryVersion: TRAJECTORY_VERSION,
  modelVersion: MODEL_VERSION,
  registry: KINDS,
  kinds,
  implied,
  needsWires: false,
  scoreFormulas: true,
  hasPlants: true,
  section: (_name, schema) => schema,
  species: (given) => given,
  inertLiquids: [],
  speciesRows: {},
  defaults: DEFAULTS,
  ledgerChannels: {
    cost: 'Running cost of this experiment, capped at 1',
    safety_risk: '1 while the hazard alarm sounds, and otherwise 0. The final assay gives the peak of the hazard index',
    score: 'Score of the latest readings',
  },
  covered: (_part, _name, read) => read,
  identify,
  identities,
  physics: PHYSICS,
  differences: () => [],
  // A model that takes its time in parts leaves rounding in the sum, and the parts may depend on a law.
  clock: (claimed_s) => claimed_s,
  shownRisk: ({ now, peak, limit, assayed }) => (assayed ? peak : Number(now >= limit)),
  say,
  refuse: refuseWith(say),
  hashState,
  header,
  record,
  prose: PROSE,
};
