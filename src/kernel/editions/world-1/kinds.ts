// The kinds as they behave in world 1. Each takes from its namesake in `components` whatever has not changed since.

import { KINDS } from '../../components/registry.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { continuousFlow } from './continuous-flow/kind.ts';
import { crystallization } from './crystallization/kind.ts';
import { distillation } from './distillation/kind.ts';
import { electrochemistry } from './electrochemistry/kind.ts';
import { observation } from './observation/kind.ts';
import { phase } from './phase/kind.ts';
import { reaction } from './reaction/kind.ts';
import { separation } from './separation/kind.ts';
import { thermal } from './thermal/kind.ts';

const OWN: readonly ComponentKind[] = [
  reaction,
  thermal,
  continuousFlow,
  electrochemistry,
  phase,
  separation,
  crystallization,
  distillation,
  observation,
];

/** A kind that came later is taken whole. */
export const REGISTRY: readonly ComponentKind[] = [
  ...OWN,
  ...KINDS.filter((kind) => !OWN.some(({ name }) => name === kind.name)),
];
