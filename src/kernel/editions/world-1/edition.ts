// World 1 and trajectory 1, as released. A change in this folder breaks stored runs: correct things in a later edition.
import { LIQUIDS } from '../../model/substances.ts';
import type { Edition } from '../edition.ts';
import { LEDGER_CHANNELS } from './card-words.ts';
import { covered, identify, identities } from './identities.ts';
import { REGISTRY } from './kinds.ts';
import { lowered, loweredRegistry, section } from './lowering.ts';
import { PHYSICS } from './physics.ts';
import { refuseWith } from './refusals.ts';
import { SPECIES_ROWS, withCatalyst } from './species.ts';
import { hashState } from './state.ts';
import { say } from './stop-words.ts';
import { differences } from './superseded.ts';
import { DEFAULTS } from './tasks.ts';
import { header, record } from './trajectory.ts';
import { MODEL_VERSION, PEER_WORLD_VERSION, TRAJECTORY_VERSION, WORLD_VERSION } from './versions.ts';
import { vessel } from './vessel.ts';

const IMPLIED = [lowered(vessel)];

export const WORLD_1: Edition = {
  version: WORLD_VERSION,
  reads: [WORLD_VERSION, PEER_WORLD_VERSION],
  trajectoryVersion: TRAJECTORY_VERSION,
  modelVersion: MODEL_VERSION,
  kinds: loweredRegistry,
  registry: REGISTRY,
  implied: () => IMPLIED,
  needsWires: true,
  scoreFormulas: false,
  hasPlants: false,
  section,
  species: withCatalyst,
  inertLiquids: LIQUIDS,
  speciesRows: SPECIES_ROWS,
  defaults: DEFAULTS,
  ledgerChannels: LEDGER_CHANNELS,
  covered,
  identify,
  identities,
  physics: PHYSICS,
  differences,
  clock: (_claimed_s, reached_s) => reached_s,
  shownRisk: ({ now }) => now,
  say,
  refuse: refuseWith(say),
  hashState,
  header,
  record,
  prose: [],
};
