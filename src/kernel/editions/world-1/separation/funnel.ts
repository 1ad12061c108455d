// What the operations of this kind share: its state, and the handling of the phase stage's layers.

import type { Result } from '../../../../contract/result.ts';
import type { SeparationParameters } from '../../../components/separation/declared.ts';
import type { SeparationLaws } from '../../../components/separation/laws.ts';
import { type Context, lookingAt, withState } from '../../../model/context.ts';
import type { CurveValue } from '../../../model/display.ts';
import { setAside } from '../../../model/handling.ts';
import { CLEAR, type Dispersion, type Layer, otherLayer } from '../../../model/layers/layer.ts';
import { minus, plus, type Stream } from '../../../model/stream.ts';
import type { Vessel } from '../../../model/vessel.ts';
import { LAYERING, type PhaseContext, phaseOf, tempered, updated } from '../phase/layers.ts';
import { standFor } from '../time.ts';

export type SeparationContext = Context<SeparationParameters, SeparationLaws, Dispersion>;

/** The phase stage, with the vessel at the temperature at which it works. */
export function funnelOf(context: SeparationContext): PhaseContext {
  const phase = phaseOf(context);
  return lookingAt(phase, tempered(phase));
}

/** Makes `cut` the batch, and sets the rest aside as the other layer. */
export function keep(context: SeparationContext, phase: PhaseContext, layer: Layer, cut: Stream): Vessel {
  const other = LAYERING.sideStream(otherLayer(layer));
  const parted = lookingAt(phase, setAside(phase.vessel, other, minus(phase.vessel.batch, cut)));
  return withState(context, updated(parted, { split: null, solutes: null, kept: layer, drawn: true }).vessel, CLEAR);
}

const TRACE_POINTS = 30;

/** Runs a timed step. Its curves come from running it to earlier ends, so tracing cannot change the result. */
export function timed(
  { trace }: SeparationContext,
  duration_s: number,
  until: (time_s: number) => Result<Vessel>,
  curve: (vessel: Vessel) => CurveValue,
): Result<Vessel> {
  for (let point = 0; trace && point <= TRACE_POINTS; point++) {
    const time_s = (duration_s * point) / TRACE_POINTS;
    const reached = until(time_s);
    if (!reached.ok) break;
    const { batch, solid, temperature_K } = reached.value;
    trace({ time_s, temperature_K, ...plus(batch, solid), solid_mol: solid.mol, curves: [curve(reached.value)] });
  }
  return until(duration_s);
}

/** Lets a vessel stand, and react if it has not been quenched. */
export function standing(context: SeparationContext, vessel: Vessel, time_s: number): Result<Vessel> {
  return standFor(lookingAt(context, vessel), time_s);
}
