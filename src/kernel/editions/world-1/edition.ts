// World 1 and trajectory 1, as released. A change in this folder breaks stored runs: correct things in a later edition.
import { vesselKind } from '../../model/vessel-kind.ts';
import type { Edition } from '../edition.ts';
import { LEDGER_CHANNELS } from './card-words.ts';
import { covered, identify, identities } from './identities.ts';
import { lowered, loweredRegistry, section } from './lowering.ts';
import { refuse } from './refusals.ts';
import { SPECIES_ROWS, withCatalyst } from './species.ts';
import { hashState } from './state.ts';
import { say } from './stop-words.ts';
import { DEFAULTS } from './tasks.ts';
import { advance } from './time.ts';
import { header, record } from './trajectory.ts';
import { PEER_WORLD_VERSION, TRAJECTORY_VERSION, WORLD_VERSION } from './versions.ts';

export const WORLD_1: Edition = {
  version: WORLD_VERSION,
  reads: [WORLD_VERSION, PEER_WORLD_VERSION],
  trajectoryVersion: TRAJECTORY_VERSION,
  kinds: loweredRegistry,
  vessel: lowered(vesselKind),
  section,
  species: withCatalyst,
  speciesRows: SPECIES_ROWS,
  defaults: DEFAULTS,
  ledgerChannels: LEDGER_CHANNELS,
  covered,
  identify,
  identities,
  advance,
  say,
  refuse,
  hashState,
  header,
  record,
};
