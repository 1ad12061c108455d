import { memo, type ReactNode } from 'react';
import { seriesColor } from '../ui/index.ts';
import { type Caption, fittedTo, shortened } from './captions.ts';
import { filledTo, TANK, VESSEL } from './drawing.ts';
import { textWidth } from './text-width.ts';
import type { VesselLook } from './vessel-look.ts';

const { left, right, top, bottom, radius } = TANK;
const MIDDLE = VESSEL.width / 2;
const WALL = filledTo(top);
const JACKET = `M0 56V${bottom - radius}a25 25 0 0 0 25 25H${VESSEL.width - 25}a25 25 0 0 0 25 -25V56Z`;
const PITCH = 15;
const CAPTIONS = { y: 125, most: 3, gap: 4, overhang: 10 } as const;
/** The figures stand on it, so that no surface runs through them. */
const PLATE = { y: 28, width: 70, padding: 3 } as const;

function Captions({ captions }: { readonly captions: readonly Caption[] }): ReactNode {
  return captions.slice(0, CAPTIONS.most).map(({ name, value, substance }, row) => {
    const y = CAPTIONS.y + row * PITCH;
    const room = VESSEL.width + 2 * CAPTIONS.overhang - CAPTIONS.gap - textWidth(value);
    return (
      <g key={row}>
        <text
          x={-CAPTIONS.overhang}
          y={y}
          style={substance === undefined ? undefined : { fill: seriesColor(substance) }}
        >
          {fittedTo(name, room, textWidth)}
        </text>
        <text x={VESSEL.width + CAPTIONS.overhang} y={y} textAnchor="end" className="sheet-value">
          {value}
        </text>
      </g>
    );
  });
}

/** One vessel, in the coordinates of its box. */
export const VesselFigure = memo(
  function VesselFigure(look: VesselLook): ReactNode {
    const { name, jacket, surfaces, crystals, figures, discarded, captions } = look;
    const rows = [...figures, ...(discarded?.rows ?? [])];
    return (
      <>
        <rect className="sheet-halo" x={-13} y={-4} width={VESSEL.width + 26} height={VESSEL.height + 6} rx={8} />
        {jacket && <path className="sheet-jacket" data-cools={jacket === 'cools'} d={JACKET} />}
        <path className="sheet-glass" d={WALL} />
        {surfaces.map(({ organic, top }, i) => (
          <path key={i} className="sheet-liquid" data-organic={organic} d={filledTo(top)} />
        ))}
        {crystals && <path className="sheet-crystals" d={crystals} />}
        {discarded && <path className="sheet-discarded" d={`M${left} ${discarded.level}H${right}`} />}
        <path className="sheet-wall" d={WALL} />
        <rect className="sheet-lid" x={left - 4} y={top - 3} width={right - left + 8} height={5} rx={2.5} />
        <rect
          className="sheet-glass"
          x={MIDDLE - PLATE.width / 2}
          y={PLATE.y}
          width={PLATE.width}
          height={rows.length * PITCH + 2 * PLATE.padding}
          rx={6}
        />
        <g textAnchor="middle">
          <text className="sheet-name" x={MIDDLE} y={11}>
            {shortened(name, 15)}
          </text>
          {rows.map((row, i) => (
            <text
              key={i}
              className={i === 0 ? 'sheet-figure' : i < figures.length ? 'sheet-value' : 'sheet-lost'}
              x={MIDDLE}
              y={PLATE.y + (i + 1) * PITCH}
            >
              {row}
            </text>
          ))}
        </g>
        <Captions captions={captions} />
      </>
    );
  },
  (before, now) => JSON.stringify(before) === JSON.stringify(now),
);
