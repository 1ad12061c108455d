import type { ComponentKind } from '../../model/kind.ts';
import { LAYER_SCORES, wholeLayers } from './channels.ts';
import { checkPhaseLaws, nrtlAmong } from './check.ts';
import { layered, type PhaseParameters } from './declared.ts';
import { displayPhases } from './display.ts';
import { type PhaseLaws, phaseLawsWith, withPairs } from './laws.ts';
import { AT_REST, LAYERING, modelOf, OUTLETS, type PhaseState } from './layers.ts';
import { addPhase, byRole, papersSubstances, withPapersPairs } from './paper.ts';
import { LAYER_CHANNELS } from './readings.ts';
import { partitionsOf } from './solvents.ts';

type PhaseKind = ComponentKind<PhaseParameters, PhaseLaws, PhaseState>;

/** A solute with no K has nothing for its enthalpy to change, and a vessel in a bath stays at 25 °C. */
const idleLaws: PhaseKind['idleLaws'] = ({ laws }, { species, stages }) => {
  const unpartitioned = species.filter(({ id }) => partitionsOf(laws, id).size === 0);
  const unwarmed = stages.some(({ kind }) => kind.jackets) ? unpartitioned : species;
  return [
    ...(unpartitioned.length === species.length ? ['partition_exponent'] : []),
    ...unwarmed.map(({ id }) => `solutes.${id}.dH_transfer_J_mol`),
  ];
};

const ON_SHELF: Partial<PhaseKind> = {
  laws: phaseLawsWith(() => ({})),
  operations: [],
  outline: [],
  brings: undefined,
  complete: undefined,
  narrows: undefined,
};

export const phase: PhaseKind = {
  ...layered,
  laws: phaseLawsWith(byRole),
  initialState: AT_REST,
  operations: [addPhase],
  usesActivity: true,
  channels: LAYER_CHANNELS,
  scores: LAYER_SCORES,
  outlets: OUTLETS,
  travels: ['add_phase'],
  onShelf: () => ON_SHELF,
  brings: papersSubstances,
  complete: (_placement, draft) => withPapersPairs(draft),
  matter: ({ laws }, species, { nrtl }) => ({ nrtl: withPairs(laws, species, nrtl) }),
  checkLaws: ({ laws }, species, _draft, stages) => checkPhaseLaws(laws, species, nrtlAmong(laws, stages, species)),
  idleLaws,
  layers: (context) => wholeLayers(LAYERING, context),
  display: (context) => displayPhases(LAYERING, context, (i) => !modelOf(context).solvents.isSolvent[i]),
};
