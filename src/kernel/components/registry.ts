import type { ComponentKind } from '../model/kind.ts';
import { continuousFlow } from './continuous-flow/kind.ts';
import { crystallization } from './crystallization/kind.ts';
import { distillation } from './distillation/kind.ts';
import { electrochemistry } from './electrochemistry/kind.ts';
import { observation } from './observation/kind.ts';
import { phase } from './phase/kind.ts';
import { reaction } from './reaction/kind.ts';
import { separation } from './separation/kind.ts';
import { thermal } from './thermal/kind.ts';

/** Every kind of component. The default wiring feeds an input from the first kind here that fits it. */
export const KINDS: readonly ComponentKind[] = [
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
