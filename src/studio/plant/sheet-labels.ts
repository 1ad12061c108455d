// Where each line's name and flow are written: along its pipe, and clear of the other pipes, labels and boxes.

import { type Box, overlap } from '../layout/boxes.ts';
import { captionBox, type LiveSheet, TAG } from './drawing.ts';
import { vesselKey } from './sheet-layout.ts';
import { stretchesOf } from './sheet-pipes.ts';

/** The baselines of the name and of the flow, about the box's top. */
export interface Label extends Box {
  readonly name_y: number;
  readonly flow_y: number;
}

/** A label is this much narrower than the gap between two columns. */
const INSET = 8;
/** Astride the pipe, above it, and below it. */
const SEATS = [
  { top: -19, height: 38, name_y: 12, flow_y: 36 },
  { top: -35, height: 30, name_y: 12, flow_y: 27 },
  { top: 5, height: 30, name_y: 12, flow_y: 27 },
];
const PENALTY = { label: 100, box: 30, pipe: 15, below: 2, tag: 1, overhang: 0.2 };

/** The best first. A stretch that is shorter than a label may have it flush with either end. */
function seatsOn({ x, y, width, height }: Box, wide: number): Label[] {
  const shares = width > 2 * wide ? [0.5, 0.25, 0.75] : [0.5, 0.35, 0.65];
  const lefts = [...shares.map((share) => x + share * width - wide / 2), x, x + width - wide];
  return SEATS.flatMap(({ top, ...seat }) =>
    lefts.map((left) => ({ ...seat, x: left, y: y + height / 2 + top, width: wide })),
  );
}

/** In the order of the pipes, for text that has grown this many times. */
export function labelsOf({ pipes, boxes, bounds, gap, headroom }: LiveSheet, growth = 1): Label[] {
  const wide = gap - INSET;
  const stretches = pipes.map(({ points }) => stretchesOf(points));
  const labels: Label[] = [];
  const obstacles = [...boxes.values()].map((box) => ({ ...box, y: box.y - headroom, height: box.height + headroom }));
  const tags = obstacles.map(({ x, y, width }) => ({
    x: x - TAG.overhang,
    y: y - TAG.height,
    width: width + 2 * TAG.overhang,
    height: TAG.height,
  }));
  // Grown text reaches this far past each end of its seat, where it must not run into the captions under a tank.
  const spread = ((growth - 1) * wide) / 2;
  const under = captionBox(growth);
  const captions = [...boxes].flatMap(([key, { x, y, width }]) =>
    key.startsWith(vesselKey(''))
      ? { x: x - spread, y: y + under.y, width: width + 2 * spread, height: under.height }
      : [],
  );
  for (const own of stretches) {
    const options = own
      .filter((_, i) => i % 2 === 0)
      .flatMap((level) => {
        const others = stretches.flat().filter((stretch) => stretch !== level);
        return seatsOn(level, wide).map((label) => {
          const hits = (things: readonly Box[]): number => things.filter((thing) => overlap(thing, label)).length;
          const covered =
            PENALTY.label * (hits(labels) + hits(captions)) +
            PENALTY.box * hits(obstacles) +
            PENALTY.tag * hits(tags) +
            PENALTY.pipe * hits(others) +
            (label.y + label.height > bounds.y + bounds.height ? PENALTY.below : 0);
          return { label, penalty: covered + PENALTY.overhang * Math.max(0, wide - level.width) };
        });
      });
    labels.push(options.reduce((best, option) => (option.penalty < best.penalty ? option : best)).label);
  }
  return labels;
}
