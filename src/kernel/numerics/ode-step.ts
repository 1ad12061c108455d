export type Derivative = (t: number, y: Float64Array, dydt: Float64Array) => void;

/** One step of an integration, shared by the driver and the method. Its arrays are reused from step to step. */
export class Step {
  t = 0;
  h = 0;
  /** The state at t, and its derivative. */
  readonly y: Float64Array;
  readonly slope: Float64Array;
  /** The state at t + h, and its estimated error. */
  readonly next: Float64Array;
  readonly error: Float64Array;
  /** The interpolant, with s from 0 to 1: y + s·(next − y + (1 − s)·(p + s·(q + (1 − s)·r))). */
  readonly p: Float64Array;
  readonly q: Float64Array;
  readonly r: Float64Array;
  readonly atol: Float64Array;
  readonly rtol: number;

  constructor(y0: ArrayLike<number>, rtol: number, atol: number | ArrayLike<number>) {
    [this.y, this.slope, this.next, this.error, this.p, this.q, this.r, this.atol] = vectors(8, y0.length);
    this.y.set(y0);
    if (typeof atol === 'number') this.atol.fill(atol);
    else this.atol.set(atol);
    this.rtol = rtol;
  }

  /** The root mean square of `values`, each in units of its state's tolerance. */
  norm(values: Float64Array): number {
    const { y, next, atol, rtol } = this;
    let squares = 0;
    for (let i = 0; i < y.length; i++) {
      const tolerance = atol[i] + rtol * Math.max(Math.abs(y[i]), Math.abs(next[i]));
      const scaled = values[i] === 0 ? 0 : values[i] / tolerance;
      squares += scaled * scaled;
    }
    return Math.sqrt(squares / Math.max(1, y.length));
  }

  valueAt(i: number, s: number): number {
    const bend = this.p[i] + s * (this.q[i] + (1 - s) * this.r[i]);
    return this.y[i] + s * (this.next[i] - this.y[i] + (1 - s) * bend);
  }

  /** d(valueAt)/ds */
  slopeAt(i: number, s: number): number {
    const inner = this.q[i] + (1 - s) * this.r[i];
    return this.next[i] - this.y[i] + (1 - 2 * s) * (this.p[i] + s * inner) + s * (1 - s) * (inner - s * this.r[i]);
  }

  stateAt(s: number, into: Float64Array): Float64Array {
    for (let i = 0; i < into.length; i++) into[i] = s === 1 ? this.next[i] : this.valueAt(i, s);
    return into;
  }
}

export interface Method {
  /** The local error estimate grows as h to this power. */
  readonly errorOrder: number;
  /** Fills the step's `next` and `error`. */
  attempt(): void;
  /** Fills the interpolant of a step that is kept, and puts the derivative at its end into `slope`. */
  accept(): void;
}

/** Zeroed vectors in one allocation. */
export function vectors(count: number, length: number): Float64Array[] {
  const buffer = new ArrayBuffer(8 * count * length);
  const list: Float64Array[] = [];
  for (let i = 0; i < count; i++) list.push(new Float64Array(buffer, 8 * i * length, length));
  return list;
}
