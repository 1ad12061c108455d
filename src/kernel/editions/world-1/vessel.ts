// World 1's vessel: its solvents are inert liquids, and its preflight knows how full it is.

import { ok } from '../../../contract/result.ts';
import type { Context } from '../../model/context.ts';
import { charge } from '../../model/handling.ts';
import type { ComponentKind } from '../../model/kind.ts';
import type { Operation, Precondition } from '../../model/operation.ts';
import { addCatalyst, addReagent, addSolvent, SOLVENT_COST_PER_L } from '../../model/paper-shelf.ts';
import { ROUNDING_L, hasMaterial as wasCharged } from '../../model/preconditions.ts';
import { liquidStream, solventVolume } from '../../model/stream.ts';
import { SOLVENTS } from '../../model/substances.ts';
import { CAPACITY_L, TRACE, type Vessel } from '../../model/vessel.ts';
import { bareVessel, discardBatch, sample, terminateOn } from '../../model/vessel-kind.ts';
import type { VesselLaws } from '../../model/vessel-laws.ts';
import { type Phrase, phrase } from '../../model/words.ts';
import { sum } from '../../numerics/math.ts';

/** A charge that the laws put there counts too. */
export const hasMaterial: Precondition = { ...wasCharged, holds: ({ vessel }) => sum(vessel.basis.mol) > TRACE };

/** The reason why this much more liquid does not fit, if it does not. */
export function overfills(vessel: Vessel, volume_L: number): Phrase | undefined {
  if (solventVolume(vessel.batch) + volume_L <= CAPACITY_L + ROUNDING_L) return undefined;
  const text = `Another ${volume_L} L would overfill the vessel, which holds ${CAPACITY_L} L.`;
  return phrase('overfill', text, { volume_L });
}

const addInertSolvent: Operation<Context> = {
  ...addSolvent,
  refuses: ({ vessel }, { volume_L }) => overfills(vessel, Number(volume_L)),
  apply({ world, vessel }, args) {
    const [solvent, volume_L] = [Number(args.solvent), Number(args.volume_L)];
    const liquid = liquidStream(world.species.length, solvent, volume_L);
    return ok({ vessel: charge(vessel, liquid), cost: volume_L * SOLVENT_COST_PER_L[solvent] });
  },
};

export const vessel: ComponentKind<object, VesselLaws, null> = {
  ...bareVessel,
  operations: [addReagent, addInertSolvent, addCatalyst, sample, terminateOn(hasMaterial), discardBatch],
  idleLaws(_, { stages, card }) {
    const exposed = new Set(card.operations.map(({ name }) => name));
    const possible = (fact: string): boolean =>
      stages.some(({ kind }) =>
        kind.operations.some(({ name, provides }) => exposed.has(name) && provides?.includes(fact)),
      );
    return [
      ...(possible('thermal_step') ? [] : ['wall_heat_capacity_J_K']),
      ...(possible('evaporation') ? [] : SOLVENTS.map((solvent) => `solvents.${solvent}.dHvap_J_mol`)),
    ];
  },
};
