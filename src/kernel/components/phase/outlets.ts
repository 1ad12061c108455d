import type { Outlet } from '../../model/kind.ts';
import { LAYERS } from '../../model/layers/layer.ts';
import { cutOf, type PhaseContext } from '../../model/layers/state.ts';
import type { Stream } from '../../model/stream.ts';
import { volumeIn } from '../../model/vessel.ts';

/** A side stream that a pump has drained to less than this is empty. */
const DRAINED_L = 1e-8;

export const OUTLETS = LAYERS.map(
  (layer): Outlet<PhaseContext> => ({
    name: layer,
    summary: `The ${layer} layer: what was set aside of it, or else what stands in the vessel.`,
    source(phase) {
      const aside: Stream | undefined = phase.vessel.bench[layer];
      return aside && volumeIn(phase.vessel, aside) > DRAINED_L ? layer : cutOf(phase, layer);
    },
  }),
);
