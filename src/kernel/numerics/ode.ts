import { fail, type Result } from '../../contract/result.ts';

export interface OdeProblem {
  /** Writes dy/dt into `dydt`. It must not keep either array. */
  readonly derivative: (t: number, y: Float64Array, dydt: Float64Array) => void;
  readonly y0: ArrayLike<number>;
  /** Integration runs from 0 to here. */
  readonly end: number;
  readonly rtol: number;
  /** One value, or one for each state. */
  readonly atol: number | ArrayLike<number>;
  /** Integration stops early where this falls from positive to zero. */
  readonly until?: (t: number, y: Float64Array) => number;
  /** The state whose continuous maximum is wanted. */
  readonly peakOf?: number;
  /** Sees the start, every accepted step and enough points between them to draw. It changes no result. */
  readonly observe?: ((t: number, y: Float64Array) => void) | undefined;
}

export interface OdeSolution {
  readonly t: number;
  readonly y: number[];
  /** `until` ended it. */
  readonly stopped: boolean;
  /** The maximum of state `peakOf`, or of state 0. */
  readonly peak: number;
}

export function integrate(_problem: OdeProblem): Result<OdeSolution> {
  return fail('The solver is not written yet.');
}
