import { electrolyteRow } from '../../../components/electrochemistry/cell.ts';
import { CHANNELS } from '../../../components/electrochemistry/channels.ts';
import { cellDisplay, type Viewing } from '../../../components/electrochemistry/display.ts';
import { bareCell, type CellKind, idleSide } from '../../../components/electrochemistry/kind.ts';
import { setPotential } from '../../../components/electrochemistry/operations.ts';
import { solventVolume } from '../../../model/stream.ts';
import { TRACE } from '../../../model/vessel.ts';
import { cellOf, mechanismFaults, redoxSpecies } from './cell.ts';
import { electrolyze } from './operations.ts';

const viewNow: Viewing = (context, setPoint) => {
  const { laws, vessel, world } = context;
  if (solventVolume(vessel.batch) <= TRACE) return undefined;
  const cell = cellOf(context, setPoint);
  const { ox, red } = redoxSpecies(world.species);
  const [ox_mol_L, red_mol_L] = [ox, red].map((i) => vessel.batch.mol[i] / cell.V_L);
  return { cell, Cdl_F: electrolyteRow(laws, setPoint).Cdl_F, ox_mol_L, red_mol_L };
};

export const electrochemistry: CellKind = {
  ...bareCell,
  inputs: bareCell.inputs.map((port) => ({ ...port, required: true })),
  operations: [setPotential, electrolyze],
  channels: CHANNELS,
  checkLaws: (stage, species) => mechanismFaults(stage.laws, species),
  idleLaws: (stage) => idleSide(stage.laws),
  display: (context) => cellDisplay(context, viewNow),
};
