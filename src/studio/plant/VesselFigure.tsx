import { memo, type ReactNode } from 'react';
import { seriesColor } from '../ui/index.ts';
import { sameContent } from '../ui/same-content.ts';
import { type Caption, captionRows } from './captions.ts';
import { CAPTION_ROWS, captionBox, filledTo, PITCH, TANK, VESSEL } from './drawing.ts';
import { MOST_DETAILED, overrun } from './lettering.ts';
import { elided, inTwoRows } from './names.ts';
import { boldWidth, textWidth } from './text-width.ts';
import type { VesselLook } from './vessel-look.ts';

const { left, right, top, bottom, radius } = TANK;
const MIDDLE = VESSEL.width / 2;
const WALL = filledTo(top);
const JACKET = `M0 56V${bottom - radius}a25 25 0 0 0 25 25H${VESSEL.width - 25}a25 25 0 0 0 25 -25V56Z`;
/** The figures stand on it, so that no surface runs through them. */
const PLATE = { y: 28, width: 70, padding: 3 } as const;

const UNDER = { y: bottom + 2, height: VESSEL.height + 8 - bottom } as const;

interface Lettered {
  /** Of its text. */
  readonly growth: number;
}

interface Named extends Lettered {
  readonly nameWidth: number;
  /** For a second row of its name. */
  readonly headroom: number;
}

const Captions = memo(function Captions({
  captions,
  growth,
}: Lettered & { readonly captions: readonly Caption[] }): ReactNode {
  const box = captionBox(growth);
  return captionRows(captions, CAPTION_ROWS, box.width / growth, textWidth).map(({ name, value, substance }, row) => {
    const y = box.y + (row + 1) * growth * PITCH;
    const tint = substance === undefined ? undefined : { fill: seriesColor(substance) };
    return (
      <g key={row}>
        <text x={box.x} y={y} style={tint}>
          {name}
        </text>
        <text x={box.x + box.width} y={y} textAnchor="end" className="sheet-value" style={name ? undefined : tint}>
          {value}
        </text>
      </g>
    );
  });
}, sameContent);

/** Fitting a name measures it many times, which a scrub must not repeat. */
const Name = memo(function Name({ name, growth, nameWidth, headroom }: Named & { readonly name: string }): ReactNode {
  const room = nameWidth / growth;
  const names = headroom > 0 ? inTwoRows(name, room, boldWidth) : [elided(name, room, boldWidth)];
  return names.map((row, i) => (
    <text key={i} className="sheet-name" x={MIDDLE} y={11 - (names.length - 1 - i) * growth * PITCH}>
      {row}
    </text>
  ));
});

const Tank = memo(function Tank({
  name,
  jacket,
  surfaces,
  crystals,
  figures,
  discarded,
  growth,
  nameWidth,
  headroom,
}: Omit<VesselLook, 'captions' | 'words'> & Named): ReactNode {
  const detailed = growth <= MOST_DETAILED;
  // Figures that have outgrown the tank stand under it, in place of the captions.
  const under = figures.length * growth * PITCH <= UNDER.height ? figures : figures.slice(0, 1);
  const rows = detailed ? [...figures, ...(discarded?.rows ?? [])] : under;
  const plate = Math.min(right - left - 4, growth * PLATE.width);
  return (
    <>
      <rect
        className="sheet-halo"
        x={-13}
        y={-4 - growth * headroom}
        width={VESSEL.width + 26}
        height={VESSEL.height + 6 + growth * headroom + overrun(growth)}
        rx={8}
      />
      {jacket && <path className="sheet-jacket" data-cools={jacket === 'cools'} d={JACKET} />}
      <path className="sheet-glass" d={WALL} />
      {surfaces.map(({ organic, top }, i) => (
        <path key={i} className="sheet-liquid" data-organic={organic} d={filledTo(top)} />
      ))}
      {crystals && <path className="sheet-crystals" d={crystals} />}
      {discarded && <path className="sheet-discarded" d={`M${left} ${discarded.level}H${right}`} />}
      <path className="sheet-wall" d={WALL} />
      <rect className="sheet-lid" x={left - 4} y={top - 3} width={right - left + 8} height={5} rx={2.5} />
      {detailed && (
        <rect
          className="sheet-glass"
          x={MIDDLE - plate / 2}
          y={PLATE.y}
          width={plate}
          height={rows.length * growth * PITCH + 2 * PLATE.padding}
          rx={6}
        />
      )}
      <g textAnchor="middle">
        <Name {...{ name, growth, nameWidth, headroom }} />
        {rows.map((row, i) => (
          <text
            key={i}
            className={i === 0 ? 'sheet-figure' : i < figures.length ? 'sheet-value' : 'sheet-lost'}
            x={MIDDLE}
            y={(detailed ? PLATE.y : UNDER.y) + (i + 1) * growth * PITCH}
          >
            {row}
          </text>
        ))}
      </g>
    </>
  );
}, sameContent);

/** One vessel, in the coordinates of its box. Its contents often change while its tank looks the same. */
export function VesselFigure({ captions, words: _, ...tank }: VesselLook & Named): ReactNode {
  return (
    <>
      <Tank {...tank} />
      {tank.growth <= MOST_DETAILED && <Captions captions={captions} growth={tank.growth} />}
    </>
  );
}
