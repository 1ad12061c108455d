/** Factors a row-major square matrix in place, with partial pivoting. A singular one gives non-finite solutions. */
export function factorize(matrix: Float64Array, pivots: Int32Array): void {
  const n = pivots.length;
  for (let k = 0; k < n; k++) {
    let pivot = k;
    for (let i = k + 1; i < n; i++) if (Math.abs(matrix[i * n + k]) > Math.abs(matrix[pivot * n + k])) pivot = i;
    pivots[k] = pivot;
    for (let j = k; j < n && pivot !== k; j++) swap(matrix, k * n + j, pivot * n + j);
    for (let i = k + 1; i < n; i++) {
      const factor = matrix[i * n + k] / matrix[k * n + k];
      matrix[i * n + k] = factor;
      if (factor === 0) continue;
      for (let j = k + 1; j < n; j++) matrix[i * n + j] -= factor * matrix[k * n + j];
    }
  }
}

/** Replaces `b` with the solution of the factored system. */
export function solveFactored(matrix: Float64Array, pivots: Int32Array, b: Float64Array): void {
  const n = pivots.length;
  for (let k = 0; k < n; k++) {
    swap(b, k, pivots[k]);
    for (let i = k + 1; i < n; i++) b[i] -= matrix[i * n + k] * b[k];
  }
  for (let i = n - 1; i >= 0; i--) {
    let rest = b[i];
    for (let j = i + 1; j < n; j++) rest -= matrix[i * n + j] * b[j];
    b[i] = rest / matrix[i * n + i];
  }
}

function swap(values: Float64Array, i: number, j: number): void {
  const held = values[i];
  values[i] = values[j];
  values[j] = held;
}
