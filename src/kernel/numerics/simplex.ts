const NEGLIGIBLE = 1e-9;

/**
 * The greatest gains·x over x ≥ 0 with rows·x ≤ bounds, where no bound is negative. It may be infinite.
 * This is the simplex method with Bland's rule, which cannot cycle.
 */
export function greatest(
  gains: readonly number[],
  rows: readonly (readonly number[])[],
  bounds: readonly number[],
): number {
  const last = gains.length + rows.length;
  const tableau = rows.map((row, i) => [...row, ...rows.map((_, j) => Number(i === j)), bounds[i]]);
  const objective = [...gains, ...rows.map(() => 0), 0];
  const basis = rows.map((_, i) => gains.length + i);
  for (;;) {
    const entering = objective.findIndex((gain) => gain > NEGLIGIBLE);
    if (entering < 0) return Math.abs(objective[last]);
    const room = (i: number): number => Math.max(tableau[i][last], 0) / tableau[i][entering];
    const [leaving] = [...rows.keys()]
      .filter((i) => tableau[i][entering] > NEGLIGIBLE)
      .sort((i, j) => room(i) - room(j) || basis[i] - basis[j]);
    if (leaving === undefined) return Number.POSITIVE_INFINITY;
    const pivot = tableau[leaving].map((value, _, row) => value / row[entering]);
    for (const row of [...tableau, objective]) {
      const multiple = row[entering];
      if (multiple !== 0) for (let j = 0; j <= last; j++) row[j] -= multiple * pivot[j];
    }
    tableau[leaving] = pivot;
    basis[leaving] = entering;
  }
}
