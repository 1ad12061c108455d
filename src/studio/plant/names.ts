// Long names in little room. Those of a plant often differ only at their ends, as `stirred_tank_1` and `stirred_tank_2` do.

export type WidthOf = (text: string) => number;

/** As much of a name as fits the room, with its middle left out. */
export function elided(name: string, room: number, widthOf: WidthOf): string {
  if (widthOf(name) <= room) return name;
  const letters = [...name];
  const keeping = (count: number): string =>
    `${letters.slice(0, Math.ceil(count / 2)).join('')}…${letters.slice(-Math.floor(count / 2)).join('')}`;
  let count = Math.max(2, Math.min(letters.length - 1, Math.ceil(room)));
  while (count > 2 && widthOf(keeping(count)) > room) count--;
  return keeping(count);
}

/** In one row if it fits, and otherwise in the two that are most even: broken after an underscore if that loses nothing. */
export function inTwoRows(name: string, room: number, widthOf: WidthOf): string[] {
  if (widthOf(name) <= room) return [name];
  const letters = [...name];
  const widest = (rows: readonly string[]): number => Math.max(...rows.map(widthOf));
  const breaks = letters
    .slice(1)
    .map((_, i) => [letters.slice(0, i + 1).join(''), letters.slice(i + 1).join('')])
    .sort((a, b) => widest(a) - widest(b));
  const rows = breaks.find((pair) => /[_-]$/.test(pair[0]) && widest(pair) <= room) ?? breaks[0] ?? [name];
  return rows.map((row) => elided(row, room, widthOf));
}
