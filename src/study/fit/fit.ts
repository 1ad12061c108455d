// Fits laws of a mechanism to measured concentrations by least squares.
import { LIMITS } from '../../contract/limits.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { dot } from '../../kernel/numerics/math.ts';
import { type Landscape, landscapeOf, type Values } from './landscape.ts';
import { type FitLaw, numericLaws, withValues } from './laws.ts';
import { type Batches, divisorsOf, predictor, type Weights } from './objective.ts';
import { fitsAsWell, type Minimum, type SearchControl, search } from './search.ts';
import { type Uncertainty, uncertaintyAt } from './uncertainty.ts';
import { isDetermined, warningsOf } from './warnings.ts';

export interface FitRequest extends Batches {
  readonly laws: readonly FitLaw[];
  readonly weights: Weights;
}

export interface FittedLaw extends FitLaw {
  readonly start: number;
  readonly standardError: number | null;
  /** The data fix it: it has a standard error that is smaller than it, and no limit or rival minimum. */
  readonly determined: boolean;
}

export interface Fitted extends Pick<Uncertainty, 'correlations' | 'degreesOfFreedom'> {
  readonly laws: readonly FittedLaw[];
  /** In (mol/L)², or with weights a pure number. */
  readonly sumOfSquares: number;
  readonly readings: number;
  readonly converged: boolean;
  readonly warnings: readonly string[];
}

/** A change under this share is the rounding of the search. */
const UNMOVED = 1e-8;

/** A law that makes no difference keeps the value that its author gave it. */
function withIdleRestored(landscape: Landscape, { working, squares }: Minimum): Values {
  return landscape.start.reduce((values: Values, start, j) => {
    const restored = values.with(j, start);
    const after = landscape.squares(restored);
    const isFar = Math.abs(start - values[j]) > 0.01 * Math.abs(start);
    return isFar && fitsAsWell(landscape, after, squares) ? restored : values;
  }, working);
}

export function fitLaws(request: FitRequest, control: SearchControl = {}): Result<Fitted> {
  const { network, experiments, weights } = request;
  const readings = experiments.flatMap((experiment) => experiment.readings);
  if (readings.length > LIMITS.fitReadings || experiments.length > LIMITS.fitExperiments)
    return fail(`A fit takes at most ${LIMITS.fitReadings} readings in ${LIMITS.fitExperiments} experiments.`);
  const divisors = divisorsOf(readings, weights);
  if (!divisors.ok) return divisors;
  const predict = predictor(request);
  // With no time to pass, only the conditions can be at fault.
  const posed = predictor({ ...request, experiments: experiments.map((one) => ({ ...one, readings: [] })) })(
    network.laws,
  );
  if (!posed.ok) return posed;

  const landscape = landscapeOf(request, request.laws, divisors.value);
  const [best, ...others] = search(landscape, control);
  const working = best ? withIdleRestored(landscape, best) : landscape.start;
  const values = landscape.lawValues(working).map((value, j) => {
    const { value: start } = request.laws[j];
    return Math.abs(value - start) <= UNMOVED * Math.abs(start) ? start : value;
  });
  const mechanism = withValues(network.laws, request.laws, values);
  const predicted = predict(mechanism);
  if (!predicted.ok) return fail(`The fit did not converge: no start could be integrated. ${predicted.reason}`);

  const residuals = Float64Array.from(readings, ({ c_mol_L }, i) => (predicted.value[i] - c_mol_L) / divisors.value[i]);
  const uncertainty = uncertaintyAt(landscape, working, residuals);
  // A fitted order changes the unit of its rate constant.
  const inNewUnits = numericLaws({ ...network, laws: mechanism });
  const laws = request.laws.flatMap(({ path }) => inNewUnits.filter((law) => law.path === path));
  const converged = best?.converged ?? false;
  const rivals = others.map((other) => landscape.lawValues(other.working));
  const findings = {
    ...uncertainty,
    laws,
    knobs: landscape.knobs,
    experiments,
    predicted: predicted.value,
    converged,
    rivals,
  };
  return ok({
    laws: laws.map((law, j) => ({
      ...law,
      start: request.laws[j].value,
      standardError: uncertainty.errors[j],
      determined: isDetermined(findings, j),
    })),
    sumOfSquares: dot(residuals, residuals),
    readings: readings.length,
    degreesOfFreedom: uncertainty.degreesOfFreedom,
    correlations: uncertainty.correlations,
    converged,
    warnings: warningsOf(findings),
  });
}
