import { memo, type ReactNode } from 'react';
import type { Box } from '../layout/boxes.ts';
import { type Flow, inRows } from './captions.ts';
import { BOTTLE, TANK, VESSEL } from './drawing.ts';
import { MOST_DETAILED } from './lettering.ts';
import { elided } from './names.ts';
import type { Label } from './sheet-labels.ts';
import type { Pipe } from './sheet-pipes.ts';
import { textWidth } from './text-width.ts';

interface LineFigureProps extends Flow {
  readonly pipe: Pipe;
  readonly label: Label;
  readonly receiver: Box;
  /** Of its text. */
  readonly growth: number;
}

/** A pipe runs on from the edges of the boxes to the walls. An inlet below the tank rises to it. */
function courseOf({ path, points }: Pipe, receiver: Box): string {
  const lowest = receiver.y + TANK.bottom - TANK.radius;
  const rise = points[points.length - 1].y > lowest + TANK.radius ? `h-6V${lowest}h6` : '';
  return `M${points[0].x - (VESSEL.width - TANK.right)},${points[0].y} L${path.slice(1)}${rise}`;
}

export const LineFigure = memo(function LineFigure({
  pipe,
  label,
  receiver,
  state,
  words,
  growth,
}: LineFigureProps): ReactNode {
  const { name, points } = pipe;
  const course = courseOf(pipe, receiver);
  const middle = label.x + label.width / 2;
  const tip = points[points.length - 1];
  const tipY = tip.y > receiver.y + TANK.bottom ? receiver.y + TANK.bottom - TANK.radius : tip.y;
  return (
    <g className="sheet-line" data-state={state}>
      <path className="sheet-reach" d={course} />
      <path className="sheet-pipe" d={course} />
      {state === 'running' && <path className="sheet-stream" d={course} />}
      <path className="sheet-arrow" d={`M${tip.x + TANK.left} ${tipY}l-11 -6v12Z`} />
      <rect
        className="sheet-halo"
        x={label.x - 4}
        y={label.y}
        width={label.width + 8}
        height={label.height + 2}
        rx={6}
      />
      {growth <= MOST_DETAILED && (
        <>
          <text x={middle} y={label.y + label.name_y - 8 * (growth - 1)} textAnchor="middle">
            {elided(name, (label.width + 8) / growth, textWidth)}
          </text>
          <text className="sheet-flow" x={middle} y={label.y + label.flow_y + 8 * (growth - 1)} textAnchor="middle">
            {words}
          </text>
        </>
      )}
    </g>
  );
});

interface BottleFigureProps extends Pick<LineFigureProps, 'growth'> {
  readonly name: string;
  readonly box: Box;
}

export const BottleFigure = memo(function BottleFigure({ name, box, growth }: BottleFigureProps): ReactNode {
  const rows = growth <= MOST_DETAILED ? inRows(name, 9) : [];
  // Over the neck, unless it would then reach into the line's label.
  const middle = Math.min(13, 33 - (growth * Math.max(...rows.map(textWidth))) / 2);
  return (
    <g transform={`translate(${box.x + BOTTLE.width - 33} ${box.y})`}>
      <title>{`Bottle ${name}`}</title>
      <path className="sheet-liquid" d="M0 33H26V52q0 4 -4 4H4q-4 0 -4 -4Z" />
      <path className="sheet-wall" d="M8 18V23L0 30V52q0 4 4 4H22q4 0 4 -4V30L18 23V18Z" />
      <rect className="sheet-lid" x={6} y={15} width={14} height={4} rx={2} />
      {rows.map((row, i, { length }) => (
        <text key={i} className="sheet-value" x={middle} y={10 - 14 * growth * (length - 1 - i)} textAnchor="middle">
          {row}
        </text>
      ))}
    </g>
  );
});
