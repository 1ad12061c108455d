import { electrolyteRow } from '../../../components/electrochemistry/cell.ts';
import { CHANNELS } from '../../../components/electrochemistry/channels.ts';
import { cellDisplay, type Viewing } from '../../../components/electrochemistry/display.ts';
import { FARADAY_C_MOL } from '../../../components/electrochemistry/electrode.ts';
import { bareCell, type CellKind, idleSide } from '../../../components/electrochemistry/kind.ts';
import type { CellContext } from '../../../components/electrochemistry/laws.ts';
import { setPotential } from '../../../components/electrochemistry/operations.ts';
import type { Invariant } from '../../../model/kind.ts';
import { solventVolume } from '../../../model/stream.ts';
import { TRACE } from '../../../model/vessel.ts';
import { phrase } from '../../../model/words.ts';
import { cellOf, mechanismFaults, redoxSpecies } from './cell.ts';
import { electrolyze } from './operations.ts';

const CHARGE_TOLERANCE = 1e-6;

const faraday: Invariant<CellContext> = {
  name: 'faraday_balance',
  reason: 'The charge passed does not match the amounts converted.',
  violation({ laws: { electrons }, state: { last } }) {
    if (!last) return undefined;
    const { passed_C, background_C, gross_C } = last.totals;
    const gap_C = passed_C - background_C - electrons * FARADAY_C_MOL * (last.product_mol + last.side_mol);
    if (Math.abs(gap_C) <= CHARGE_TOLERANCE * (1 + gross_C)) return undefined;
    const text = `${gap_C} C of the ${passed_C} C that the supply passed is unaccounted for.`;
    return phrase('charge_unaccounted', text, { gap_C, passed_C });
  },
};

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
  invariants: [faraday],
  checkLaws: (stage, species) => mechanismFaults(stage.laws, species),
  idleLaws: (stage) => idleSide(stage.laws),
  display: (context) => cellDisplay(context, viewNow),
};
