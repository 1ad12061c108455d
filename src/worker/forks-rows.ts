// The values of a parent and a child, side by side.

export interface Row {
  readonly id: string;
  readonly label: string;
  readonly unit: string;
  readonly parent: number | null;
  readonly child: number | null;
  /** The instrument's noise, for a reading. */
  readonly sd: number | null;
}

export type Cell = Pick<Row, 'id' | 'label' | 'unit'> & { readonly value: number | null; readonly sd?: number };

export function paired(parent: readonly Cell[], child: readonly Cell[]): Row[] {
  const [p, c] = [parent, child].map((cells) => new Map(cells.map((cell) => [cell.id, cell])));
  return [...new Map([...p, ...c, ...p]).values()].map(({ id, label, unit, sd = null }) => ({
    id,
    label,
    unit,
    sd,
    parent: p.get(id)?.value ?? null,
    child: c.get(id)?.value ?? null,
  }));
}
