// Drying and concentrating the batch.
import { ok, type Result } from '../../../contract/result.ts';
import { lookingAt } from '../../model/context.ts';
import { passOpen } from '../../model/evaporation.ts';
import { setAside } from '../../model/handling.ts';
import { Headspace } from '../../model/headspace.ts';
import { isWater } from '../../model/ionization.ts';
import { liquidsOf, modelOf, phaseOf } from '../../model/layers/state.ts';
import { minus, scaled, soluteStream } from '../../model/stream.ts';
import { type Vessel, volumeIn } from '../../model/vessel.ts';
import { dot, ratio, sum } from '../../numerics/math.ts';
import { caughtUp, type SeparationContext } from './funnel.ts';
import { HEEL_L } from './steps.ts';

/** The agent takes water, droplets first and with all that is dissolved in them, and a film of the dried liquid. */
export function overDryingAgent(context: SeparationContext): SeparationContext {
  const { vessel, world, laws } = context;
  const phase = phaseOf(context);
  const { isSolvent } = modelOf(phase).solvents;
  const { aqueous } = liquidsOf(phase);
  const watery = world.species.map(isWater);
  const water_L = (mol: readonly number[]): number =>
    volumeIn(vessel, soluteStream(mol.map((n, i) => (watery[i] ? n : 0))));
  const present_L = water_L(vessel.batch.mol);
  const taken_L = Math.min(laws.drying.efficiency * present_L, laws.drying.capacity_L);
  const ofDroplets = Math.min(1, ratio(taken_L, water_L(aqueous.mol)));
  const dried = vessel.batch.mol.map((n, i) => {
    if (watery[i]) return n * (1 - ratio(taken_L, present_L));
    return isSolvent[i] ? n : n - ofDroplets * aqueous.mol[i];
  });
  const held = minus(vessel.batch, scaled(soluteStream(dried), 1 - laws.drying.holdup));
  return lookingAt(context, caughtUp(lookingAt(context, setAside(vessel, 'drying_agent', held))));
}

/** The sweep gas leaves saturated. A bath at the starting temperature makes up for the heat that it takes. */
export function concentrated(context: SeparationContext, duration_s: number): Result<Vessel> {
  const { world, vessel, laws } = context;
  const { mol } = vessel.batch;
  const { isSolvent, volume_L_mol } = modelOf(phaseOf(context)).solvents;
  const solvent_mol = sum(mol.filter((_, i) => isSolvent[i]));
  const volatility = world.species.map((species) => species.volatility);
  const opened = passOpen(context, duration_s, {
    headspace: new Headspace(volatility, world.nrtl),
    into: 'vapour',
    duty_W: (batch_K) => laws.bath_UA_W_K * Math.max(0, vessel.temperature_K - batch_K),
    besideJacket: true,
    sweep_m3_s: laws.sweep_L_s / 1000,
    heel_mol:
      sum(mol.filter((_, i) => !isSolvent[i] && !volatility[i])) + HEEL_L * ratio(solvent_mol, dot(volume_L_mol, mol)),
  });
  return opened.ok ? ok(opened.value.context.vessel) : opened;
}
