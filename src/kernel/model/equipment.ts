// Equipment as a kind draws it, in a view of 320 by 198. The glass spans 72 to 160 across, and 44 to 184 down.

export interface Shape {
  /** The studio has a style for each. */
  readonly look: 'line' | 'pipe' | 'part' | 'solid' | 'jacket' | 'coolant' | 'liquid';
  /** SVG path data. */
  readonly path: string;
  readonly transform?: string;
}

export interface Equipment {
  /** As it is read out. */
  readonly name: string;
  /** It stands to the right of the glass, where the pressure gauge would be. */
  readonly beside: boolean;
  /** Back to front. */
  readonly shapes: readonly Shape[];
  /** Each is centred on its `x`. */
  readonly labels: readonly { readonly text: string; readonly x: number; readonly y: number }[];
}

/** The path of a rectangle with corners of radius `r`. */
export function box(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}Z`;
}
