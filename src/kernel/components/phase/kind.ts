import type { ComponentKind } from '../../model/kind.ts';
import { wholeLayers } from '../../model/layers/channels.ts';
import { LAYER_CHANNELS } from '../../model/layers/readings.ts';
import { AT_REST, LAYERING, type PhaseState } from '../../model/layers/state.ts';
import { checkPhaseLaws, nrtlAmong } from './check.ts';
import { layered, type PhaseParameters } from './declared.ts';
import { displayPhases } from './display.ts';
import { equilibriumOf } from './equilibrium.ts';
import { type PhaseLaws, phaseLawsWith, withPairs } from './laws.ts';
import { OUTLETS } from './outlets.ts';
import { addPhase, byRole, papersSubstances, withPapersPairs } from './paper.ts';
import { LAYER_SCORES } from './scores.ts';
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
  splits: equilibriumOf,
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
  display: (context) => displayPhases(LAYERING, context, (i) => !equilibriumOf(context).solvents.isSolvent[i]),
};
