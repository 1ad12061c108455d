import { type KeyboardEvent, memo, type ReactNode, type Ref, type SVGProps, useMemo } from 'react';
import type { PlantView } from '../../worker/plant.ts';
import { useStable } from '../run/use-stable.ts';
import { flowOf } from './captions.ts';
import { bottlesOf, liveSheet, VESSEL } from './drawing.ts';
import { BottleFigure, LineFigure } from './LineFigure.tsx';
import type { Part } from './offers.ts';
import { labelsOf } from './sheet-labels.ts';
import { bottleKey, vesselKey } from './sheet-layout.ts';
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
  /** It may shrink to show the whole plant. Otherwise it scrolls, and its text keeps its size. */
  readonly fitted?: boolean;
  readonly ref?: Ref<SVGSVGElement>;
}

const MARGIN = { x: 18, top: 24, bottom: 4 } as const;
const MOST_SCALE = 1.35;
const PX_PER_REM = 16;

function Tag({ words, tone }: Flag): ReactNode {
  return (
    <g className="sheet-tag" data-tone={tone}>
      <rect className="sheet-ring" x={-13} y={-4} width={VESSEL.width + 26} height={VESSEL.height + 6} rx={8} />
      <rect x={-14} y={-22} width={VESSEL.width + 28} height={19} rx={6} />
      <text x={VESSEL.width / 2} y={-8.5} textAnchor="middle">
        {words}
      </text>
    </g>
  );
}

/** The plant at one step. */
export const Flowsheet = memo(function Flowsheet({
  view,
  flags = [],
  chosen,
  onPick,
  fitted,
  ref,
}: FlowsheetProps): ReactNode {
  const plant = useStable(view.plant);
  const layout = useStable(view.layout);
  const sheet = useMemo(() => liveSheet(plant, layout), [plant, layout]);
  const labels = useMemo(() => labelsOf(sheet), [sheet]);
  const { boxes, pipes, bounds } = sheet;
  const top = Math.min(bounds.y - MARGIN.top, ...labels.map(({ y }) => y));
  const bottom = Math.max(bounds.y + bounds.height, ...labels.map(({ y, height }) => y + height)) + MARGIN.bottom;
  const [width, height] = [bounds.width + 2 * MARGIN.x, bottom - top];
  const stop: Flag[] =
    view.stoppedBy === null ? [] : [{ vessel: view.stoppedBy, words: 'Stopped here', tone: 'danger' }];
  const rem = (length: number): string => `${length / PX_PER_REM}rem`;

  function partProps(part: Part, label: string): SVGProps<SVGGElement> {
    const shown = { className: 'sheet-part', 'aria-label': label, 'data-acted': view.acted[part.field] === part.name };
    if (!onPick) return { ...shown, role: 'img' };
    const onKeyDown = (event: KeyboardEvent<SVGGElement>): void => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onPick(part, event.currentTarget);
    };
    const onClick: SVGProps<SVGGElement>['onClick'] = ({ currentTarget }) => onPick(part, currentTarget);
    return { ...shown, role: 'button', tabIndex: 0, 'aria-haspopup': 'menu', onClick, onKeyDown };
  }

  return (
    <svg
      ref={ref}
      className="sheet"
      aria-label="Vessels and lines"
      viewBox={`${bounds.x - MARGIN.x} ${top} ${width} ${height}`}
      style={{
        ...(!fitted && { minWidth: rem(width), minHeight: rem(height) }),
        maxWidth: rem(MOST_SCALE * width),
      }}
    >
      {bottlesOf(plant).map((name) => {
        const box = boxes.get(bottleKey(name));
        return box && <BottleFigure key={name} name={name} box={box} />;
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
            <VesselFigure {...look} />
            {own.length > 0 && <Tag {...own[0]} />}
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
            <LineFigure pipe={pipe} label={labels[index]} receiver={boxes.get(vesselKey(to)) ?? bounds} {...flow} />
          </g>
        );
      })}
    </svg>
  );
});
