import type { Peak, Signal } from '../../../contract/reply.ts';
import { contextOf } from '../../model/context.ts';
import { exp } from '../../numerics/math.ts';
import { type Laws, noiseScaleOf, type ObservationContext } from './laws.ts';
import {
  absorbance,
  elute,
  GC_REFERENCE_K,
  gcRetention,
  hplcRetention,
  mergeUnresolved,
  ROOT_TWO_PI,
} from './spectra.ts';

const CELL_PATH_CM = 1;

interface Detector {
  readonly axis: Signal['axis'];
  /** The relative standard deviation of an area. */
  readonly areaNoise: number;
  peakOf(laws: Laws, species: string, c_mol_L: number): Peak | undefined;
  detects(laws: Laws, peak: Peak): boolean;
}

const DETECTORS: Readonly<Record<string, Detector | undefined>> = {
  hplc: {
    axis: 'retention_s',
    areaNoise: 0.015,
    peakOf({ hplc, hplc_peaks }, species, c_mol_L) {
      const row = hplc_peaks[species];
      return row && elute(hplc, hplcRetention(row, hplc.organic_fraction), row.response * c_mol_L);
    },
    detects: ({ hplc }, peak) => peak.area >= hplc.least_area,
  },
  gc: {
    axis: 'retention_s',
    areaNoise: 0.025,
    peakOf({ gc, gc_peaks }, species, c_mol_L) {
      const row = gc_peaks[species];
      return row && elute(gc, gcRetention(row, gc.oven_K, GC_REFERENCE_K), row.response * c_mol_L);
    },
    detects: ({ gc }, peak) => peak.area >= gc.least_area,
  },
  uvvis: {
    axis: 'wavelength_nm',
    areaNoise: 0.045,
    peakOf({ uvvis, uvvis_bands }, species, c_mol_L) {
      const row = uvvis_bands[species];
      if (!row) return undefined;
      const { centre_nm: centre, sigma_nm: sigma, epsilon } = row;
      const photometer = { path_cm: CELL_PATH_CM, dilution: uvvis.dilution, stray_light: uvvis.stray_light };
      const height = absorbance([{ c_mol_L, bands: [[centre, sigma, epsilon]] }], photometer, centre);
      return { centre, sigma, area: height * sigma * ROOT_TWO_PI };
    },
    detects: ({ uvvis }, peak) => peak.area >= uvvis.least_absorbance * peak.sigma * ROOT_TWO_PI,
  },
};

function asReported({ centre, sigma, area }: Peak): Peak {
  return { centre: Number(centre.toFixed(1)), sigma: Number(sigma.toPrecision(2)), area: Number(area.toPrecision(3)) };
}

function broughtSignal(context: ObservationContext, instrument: string, draw: (name: string) => number): Signal | null {
  const owner = context.world.stages.find(
    ({ kind, parameters }) => kind.signal && kind.instruments?.(parameters).some(({ name }) => name === instrument),
  );
  const signal = owner?.kind.signal?.(contextOf(owner, context), instrument, draw);
  return signal ? { instrument, axis: signal.axis, peaks: signal.peaks } : null;
}

/** The anonymous peaks of the batch, on an instrument that gives any. `draw` is this measurement's keyed noise. */
export function signalOf(
  context: ObservationContext,
  sample_mol_L: readonly number[],
  instrument: string,
  draw: (name: string) => number,
): Signal | null {
  const detector = DETECTORS[instrument];
  if (!detector) return broughtSignal(context, instrument, draw);
  const { laws, world } = context;
  const spread = detector.areaNoise * noiseScaleOf(laws, instrument);
  const peaks: Peak[] = [];
  for (let i = 0; i < sample_mol_L.length; i++) {
    const { id } = world.species[i];
    const exact = sample_mol_L[i] > 0 && detector.peakOf(laws, id, sample_mol_L[i]);
    if (!exact) continue;
    const peak = { centre: exact.centre, sigma: exact.sigma, area: exact.area * exp(spread * draw(`peak:${id}`)) };
    if (detector.detects(laws, peak)) peaks.push(peak);
  }
  return { instrument, axis: detector.axis, peaks: mergeUnresolved(peaks).map(asReported) };
}
