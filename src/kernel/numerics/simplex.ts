import { dot } from './math.ts';

const NEGLIGIBLE = 1e-9;
/** Each bound is loosened by its own multiple of this, so that no two rows tie and the method cannot cycle. */
const LOOSENING = 1e-7;

function subtract(row: Float64Array, pivot: Float64Array, column: number): void {
  const multiple = row[column];
  if (multiple !== 0) for (let j = 0; j < row.length; j++) row[j] -= multiple * pivot[j];
}

/**
 * Gives the greatest gains·x over x ≥ 0 with rows·x ≤ bounds, where no bound is negative. It may be infinite.
 * This is the simplex method, and each question starts from the corner that answered the last.
 */
export function maximizer(
  rows: readonly (readonly number[])[],
  bounds: readonly number[],
): (gains: readonly number[]) => number {
  const unknowns = rows[0].length;
  // After the unknowns come a slack for each row, and the loosened bound.
  const last = unknowns + rows.length;
  const tableau = rows.map((row, i) =>
    Float64Array.from([...row, ...rows.map((_, j) => Number(i === j)), bounds[i] + LOOSENING * Math.sqrt(i + 2)]),
  );
  const basis = rows.map((_, i) => unknowns + i);
  return (gains) => {
    const objective = new Float64Array(last + 1);
    objective.set(gains);
    for (const [i, row] of tableau.entries()) subtract(objective, row, basis[i]);
    for (;;) {
      const steepest = Math.max(...objective.subarray(0, last));
      // Under the slacks stand the prices of the bounds, which value them as they were given.
      if (!(steepest > NEGLIGIBLE)) return Math.abs(dot(bounds, objective.subarray(unknowns)));
      const entering = objective.indexOf(steepest);
      const room = tableau.map((row) => (row[entering] > NEGLIGIBLE ? row[last] / row[entering] : Infinity));
      const leaving = room.indexOf(Math.min(...room));
      if (room[leaving] === Infinity) return Infinity;
      const pivot = tableau[leaving].map((value, _, row) => value / row[entering]);
      for (const row of [...tableau, objective]) subtract(row, pivot, entering);
      tableau[leaving] = pivot;
      basis[leaving] = entering;
    }
  };
}
