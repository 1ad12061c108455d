// World 2 and trajectory 2: real substances, an author's own shelf, and physics that does not depend on the verb.
import { KINDS } from '../../components/registry.ts';
import type { Edition } from '../edition.ts';
import { WORLD_1 } from '../world-1/edition.ts';
import { implied, kinds } from './lowering.ts';
import { PHYSICS } from './physics.ts';
import { WORLD_VERSION } from './versions.ts';

export const WORLD_2: Edition = {
  ...WORLD_1,
  version: WORLD_VERSION,
  reads: [WORLD_VERSION],
  registry: KINDS,
  kinds,
  implied,
  needsWires: false,
  section: (_name, schema) => schema,
  species: (given) => given,
  inertLiquids: [],
  speciesRows: {},
  ledgerChannels: {
    cost: 'Running cost of this experiment, capped at 1',
    safety_risk: '1 while the hazard alarm sounds, and otherwise 0. The final assay gives the peak of the hazard index',
    score: 'Score of the latest readings',
  },
  covered: (_part, _name, read) => read,
  physics: PHYSICS,
  differences: () => [],
  shownRisk: ({ now, peak, limit, assayed }) => (assayed ? peak : Number(now >= limit)),
  say: (words) => (typeof words === 'string' ? words : words.text),
};
