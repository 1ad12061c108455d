import { memo, type ReactNode, type Ref, type SVGProps, useMemo } from 'react';
import type { PlantView } from '../../worker/plant.ts';
import { useStable } from '../run/use-stable.ts';
import type { Size } from '../ui/use-size.ts';
import { flowOf } from './captions.ts';
import { bottlesOf, liveSheet, nameRoomOf, TAG, VESSEL } from './drawing.ts';
import { BottleFigure, LineFigure } from './LineFigure.tsx';
import { letteringOf, MOST_DETAILED, nameWidthOf, overrun, PX_PER_REM, TEXT_PX } from './lettering.ts';
import type { Part } from './offers.ts';
import { bottleKey, vesselKey } from './sheet-layout.ts';
import { boldWidth, textWidth } from './text-width.ts';
import { VesselFigure } from './VesselFigure.tsx';
import { lookOf } from './vessel-look.ts';
import './flowsheet.css';

/** A vessel that a screen points out. */
export interface Flag {
  readonly vessel: string;
  readonly words: string;
  readonly tone: 'danger' | 'private';
}

export interface FlowsheetProps {
  readonly view: PlantView;
  readonly flags?: readonly Flag[];
  /** The vessel that the charts follow. */
  readonly chosen?: string;
  /** With it, each vessel and line is a button. */
  readonly onPick?: (part: Part, element: SVGGElement) => void;
  /** It shrinks to show the whole plant in this room. Without one it scrolls. */
  readonly fittedInto?: Size;
  readonly ref?: Ref<SVGSVGElement>;
}

const MOST_SCALE = 1.35;

function Tag({
  words,
  tone,
  growth,
  headroom,
}: Flag & { readonly growth: number; readonly headroom: number }): ReactNode {
  const width = Math.max(VESSEL.width + 2 * TAG.overhang, growth * (boldWidth(words) + 12));
  const bottom = 8 - (11 + headroom) * growth;
  return (
    <g className="sheet-tag" data-tone={tone}>
      <rect
        className="sheet-ring"
        x={-13}
        y={bottom - 1}
        width={VESSEL.width + 26}
        height={VESSEL.height + 3 - bottom + overrun(growth)}
        rx={8}
      />
      <rect x={(VESSEL.width - width) / 2} y={bottom - 19 * growth} width={width} height={19 * growth} rx={6} />
      <text x={VESSEL.width / 2} y={bottom - 5.5 * growth} textAnchor="middle">
        {words}
      </text>
    </g>
  );
}

function picking(onPick: NonNullable<FlowsheetProps['onPick']>): Pick<SVGProps<SVGGElement>, 'onClick' | 'onKeyDown'> {
  const pick = (element: SVGGElement): void => {
    const { field, name = '' } = element.dataset;
    onPick({ field: field === 'line' ? 'line' : 'vessel', name }, element);
  };
  return {
    onClick: ({ currentTarget }) => pick(currentTarget),
    onKeyDown(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      pick(event.currentTarget);
    },
  };
}

/** The plant at one step. */
export const Flowsheet = memo(function Flowsheet({
  view,
  flags = [],
  chosen,
  onPick,
  fittedInto,
  ref,
}: FlowsheetProps): ReactNode {
  const plant = useStable(view.plant);
  const layout = useStable(view.layout);
  const sheet = useMemo(() => liveSheet(plant, layout, nameRoomOf(plant, textWidth, boldWidth)), [plant, layout]);
  const { labels, growth, frame } = useMemo(() => letteringOf(sheet, fittedInto), [sheet, fittedInto]);
  const { boxes, pipes, bounds } = sheet;
  const { width, height } = frame;
  const headroom = growth <= MOST_DETAILED ? sheet.headroom : 0;
  const stop: Flag[] =
    view.stoppedBy === null ? [] : [{ vessel: view.stoppedBy, words: 'Stopped here', tone: 'danger' }];
  const rem = (length: number): string => `${length / PX_PER_REM}rem`;

  // Every part has the same handlers, so that React leaves alone those that look as they did.
  const handlers = useMemo(() => onPick && picking(onPick), [onPick]);

  function partProps(part: Part, label: string): SVGProps<SVGGElement> {
    const shown = {
      className: 'sheet-part',
      'aria-label': label,
      'data-field': part.field,
      'data-name': part.name,
      'data-acted': view.acted[part.field] === part.name,
    };
    if (!onPick) return { ...shown, role: 'img' };
    return { ...shown, role: 'button', tabIndex: 0, 'aria-haspopup': 'menu', ...handlers };
  }

  return (
    <svg
      ref={ref}
      className="sheet"
      aria-label="Vessels and lines"
      fontSize={growth * TEXT_PX}
      data-crowded={growth > 1 || flags.length + stop.length > 0}
      viewBox={`${frame.x} ${frame.y} ${width} ${height}`}
      style={{
        ...(!fittedInto && { minWidth: rem(width), minHeight: rem(height) }),
        maxWidth: rem(MOST_SCALE * width),
      }}
    >
      {bottlesOf(plant).map((name) => {
        const box = boxes.get(bottleKey(name));
        return box && <BottleFigure key={name} name={name} box={box} growth={growth} />;
      })}
      {plant.vessels.map(({ name }, index) => {
        const { x, y } = boxes.get(vesselKey(name)) ?? bounds;
        const own = [...flags, ...stop].filter(({ vessel }) => vessel === name);
        const look = lookOf(view, index);
        const words = [...own.map((flag) => flag.words), look.words || 'not measured'];
        const label = `Vessel ${name}: ${words.join('. ')}`;
        return (
          <g
            key={name}
            transform={`translate(${x} ${y})`}
            data-flagged={own.length > 0}
            data-chosen={name === chosen}
            {...partProps({ field: 'vessel', name }, label)}
          >
            <title>{label}</title>
            <VesselFigure {...look} growth={growth} headroom={headroom} nameWidth={nameWidthOf(sheet, growth)} />
            {own.length > 0 && <Tag {...own[0]} growth={growth} headroom={headroom} />}
          </g>
        );
      })}
      {pipes.map((pipe, index) => {
        const { name, from, to } = pipe;
        const flow = flowOf(
          view,
          plant.lines.findIndex((line) => line.name === name),
        );
        const label = `Line ${name}, from ${from} to ${to}: ${flow.words || 'at rest'}`;
        return (
          <g key={name} {...partProps({ field: 'line', name }, label)}>
            <title>{label}</title>
            <LineFigure
              pipe={pipe}
              label={labels[index]}
              receiver={boxes.get(vesselKey(to)) ?? bounds}
              {...flow}
              growth={growth}
            />
          </g>
        );
      })}
    </svg>
  );
});
