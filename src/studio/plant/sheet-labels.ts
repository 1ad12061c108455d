// Where each line's name and flow are written: along its pipe, and clear of the other pipes, labels and boxes.
import type { Sheet } from './sheet.ts';
import { type Box, overlap, type Point } from './sheet-layout.ts';
import { stretchesOf } from './sheet-pipes.ts';

/** The baselines of the name and of the flow, about the box's top. */
export interface Label extends Box {
  readonly name_y: number;
  readonly flow_y: number;
}

const WIDTH = 64;
/** Astride the pipe, above it, and below it. */
const SEATS = [
  { top: -18, height: 36, name_y: 11, flow_y: 34 },
  { top: -31, height: 26, name_y: 11, flow_y: 24 },
  { top: 5, height: 26, name_y: 11, flow_y: 24 },
];
const PENALTY = { label: 100, box: 30, pipe: 10, overhang: 0.2 };

function seatsAt({ x, y }: Point): Label[] {
  return SEATS.map(({ top, ...seat }) => ({ ...seat, x: x - WIDTH / 2, y: y + top, width: WIDTH }));
}

/** In the order of the pipes. */
export function labelsOf({ pipes, boxes }: Sheet): Label[] {
  const stretches = pipes.map(({ points }) => stretchesOf(points));
  const [labels, obstacles]: [Label[], Box[]] = [[], [...boxes.values()]];
  for (const own of stretches) {
    const options = own
      .filter((_, i) => i % 2 === 0)
      .flatMap((level) => {
        const others = stretches.flat().filter((stretch) => stretch !== level);
        const shares = level.width > 2 * WIDTH ? [0.5, 0.25, 0.75] : [0.5, 0.35, 0.65];
        const seats = shares.flatMap((share) =>
          seatsAt({ x: level.x + share * level.width, y: level.y + level.height / 2 }),
        );
        return seats.map((label) => {
          const hits = (things: readonly Box[]): number => things.filter((thing) => overlap(thing, label)).length;
          const covered = PENALTY.label * hits(labels) + PENALTY.box * hits(obstacles) + PENALTY.pipe * hits(others);
          return { label, penalty: covered + PENALTY.overhang * Math.max(0, WIDTH - level.width) };
        });
      });
    labels.push(options.reduce((best, option) => (option.penalty < best.penalty ? option : best)).label);
  }
  return labels;
}
