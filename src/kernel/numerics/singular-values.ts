import { dot } from './math.ts';

/** One term of a matrix J = Σ image·directionᵀ, where image = J·direction has the length `size`. */
export interface SingularPart {
  readonly size: number;
  readonly direction: Float64Array;
  readonly image: Float64Array;
}

const MOST_SWEEPS = 40;

export function norm(values: ArrayLike<number>): number {
  return Math.sqrt(dot(values, values));
}

function rotate(a: Float64Array, b: Float64Array, cosine: number, sine: number): void {
  for (let i = 0; i < a.length; i++) {
    const held = a[i];
    a[i] = cosine * held - sine * b[i];
    b[i] = sine * held + cosine * b[i];
  }
}

/** The singular value decomposition of the matrix with these columns, by Hestenes's one-sided Jacobi rotations. */
export function singularParts(columns: readonly Float64Array[]): SingularPart[] {
  const images = columns.map((column) => column.slice());
  const directions = columns.map((_, j) => Float64Array.from(columns, (__, i) => (i === j ? 1 : 0)));
  for (let sweep = 0, turned = true; turned && sweep < MOST_SWEEPS; sweep++) {
    turned = false;
    for (let p = 0; p < images.length; p++) {
      for (let q = p + 1; q < images.length; q++) {
        const [pp, qq, pq] = [dot(images[p], images[p]), dot(images[q], images[q]), dot(images[p], images[q])];
        if (!(Math.abs(pq) > 1e-14 * Math.sqrt(pp) * Math.sqrt(qq))) continue;
        const zeta = (qq - pp) / (2 * pq);
        const tangent = (zeta < 0 ? -1 : 1) / (Math.abs(zeta) + Math.sqrt(1 + zeta * zeta));
        const cosine = 1 / Math.sqrt(1 + tangent * tangent);
        rotate(images[p], images[q], cosine, cosine * tangent);
        rotate(directions[p], directions[q], cosine, cosine * tangent);
        turned = true;
      }
    }
  }
  return images.map((image, j) => ({ size: norm(image), direction: directions[j], image }));
}
