import type { Peak, Signal } from './reply.ts';
import { inWords } from './words.ts';

export interface SignalAxis {
  readonly label: string;
  readonly unit: string;
  readonly values: readonly number[];
}

/** A chromatogram or a spectrum, ready to draw. The x values rise, and lie closer together under a peak. */
export interface SignalCurve {
  readonly title: string;
  readonly x: SignalAxis;
  readonly y: SignalAxis;
}

const TITLES: Readonly<Record<string, string>> = {
  hplc: 'HPLC chromatogram',
  gc: 'GC chromatogram',
  uvvis: 'UV–vis spectrum',
};

interface Axes {
  readonly x: Omit<SignalAxis, 'values'>;
  readonly y: Omit<SignalAxis, 'values'>;
  /** The least that x spans, so that the curves of one run can be compared by eye. */
  readonly span: readonly [from: number, to: number];
}

const AXES: Readonly<Record<string, Axes | undefined>> = {
  retention_s: { x: { label: 'Retention time', unit: 's' }, y: { label: 'Response', unit: 'a.u.' }, span: [0, 600] },
  wavelength_nm: { x: { label: 'Wavelength', unit: 'nm' }, y: { label: 'Absorbance', unit: 'AU' }, span: [190, 600] },
};

const BASELINE_STEPS = 120;
const PEAK_STEPS = 48;
const PEAK_REACH_SIGMAS = 4;

/** The sum of the Gaussian peaks at one position. */
export function heightAt(peaks: readonly Peak[], position: number): number {
  return peaks.reduce((height, { centre, sigma, area }) => {
    const z = (position - centre) / sigma;
    // biome-ignore lint/plugin: a curve is only drawn, so its last bit never enters a record.
    return height + (area * Math.exp((-z * z) / 2)) / (sigma * Math.sqrt(2 * Math.PI));
  }, 0);
}

function grid(from: number, to: number, steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, i) => from + ((to - from) * i) / steps);
}

/** Any other axis says what it is in its name, and spans 0 to 1 and its peaks. */
function axesOf(axis: string, positions: readonly number[]): Axes {
  const [, name = axis, unit = ''] = /^(.*)_(.*)$/.exec(axis) ?? [];
  const span = [Math.min(0, ...positions), 1] as const;
  return { x: { label: inWords(name), unit }, y: { label: 'Response', unit: 'a.u.' }, span };
}

export function curveOf({ instrument, axis, peaks }: Signal): SignalCurve {
  const underPeaks = peaks.flatMap(({ centre, sigma }) =>
    grid(centre - PEAK_REACH_SIGMAS * sigma, centre + PEAK_REACH_SIGMAS * sigma, PEAK_STEPS),
  );
  const { x, y, span } = AXES[axis] ?? axesOf(axis, underPeaks);
  const baseline = grid(span[0], Math.max(span[1], ...underPeaks), BASELINE_STEPS);
  const positions = [...new Set([...baseline, ...underPeaks])].filter((at) => at >= span[0]).sort((a, b) => a - b);
  return {
    title: TITLES[instrument] ?? `${inWords(instrument)} signal`,
    x: { ...x, values: positions },
    y: { ...y, values: positions.map((position) => heightAt(peaks, position)) },
  };
}
