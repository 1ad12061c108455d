import {
  displayWorkup,
  funnel,
  lawsWithout,
  type SeparationParameters,
  SOLVENT_LOSS,
} from '../../../components/separation/declared.ts';
import { type SeparationLaws, separationLaws } from '../../../components/separation/laws.ts';
import type { ComponentKind } from '../../../model/kind.ts';
import { CLEAR, type Dispersion } from '../../../model/layers/layer.ts';
import { LAYER_CHANNELS } from '../phase/kind.ts';
import { LAYERING } from '../phase/layers.ts';
import { addExtractant, mix, separatePhase, settle } from './extraction.ts';
import { concentrate, dry, transfer, wash } from './workup.ts';

/** The laws that act only through each operation. */
const LAWS_OF: Readonly<Record<string, readonly string[]>> = {
  mix: ['mix_rate_per_s', 'droplet_m', 'entrained_fraction', 'viscosity_Pa_s', 'cross_section_m2'],
  settle: ['viscosity_Pa_s', 'cross_section_m2'],
  dry: ['drying'],
  concentrate: ['sweep_L_s'],
};

export const separation: ComponentKind<SeparationParameters, SeparationLaws, Dispersion> = {
  ...funnel,
  laws: separationLaws,
  initialState: CLEAR,
  operations: [addExtractant, mix, settle, separatePhase, wash, dry, concentrate, transfer],
  channels: [...LAYER_CHANNELS, SOLVENT_LOSS],
  display: (context) => displayWorkup(LAYERING, context, context.state),
  idleLaws: (_stage, { card }) => lawsWithout(card, LAWS_OF),
};
