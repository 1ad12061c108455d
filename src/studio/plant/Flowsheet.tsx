import { type KeyboardEvent, type ReactNode, type Ref, type SVGProps, useMemo } from 'react';
import type { PlantView } from '../../worker/plant.ts';
import { useStable } from '../run/use-stable.ts';
import { flowOf } from './captions.ts';
import { bottlesOf, liveSheet, VESSEL } from './drawing.ts';
import { BottleFigure, LineFigure } from './LineFigure.tsx';
import type { Part } from './offers.ts';
import { labelsOf } from './sheet-labels.ts';
import { bottleKey, vesselKey } from './sheet-layout.ts';
import { VesselFigure, vesselInWords } from './VesselFigure.tsx';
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
  readonly ref?: Ref<SVGSVGElement>;
}

const MARGIN = { x: 26, top: 24, bottom: 22 } as const;
/** Smaller than this it cannot be read, so it scrolls. */
const SCALE = { least: 0.55, most: 1.35 } as const;
const PX_PER_REM = 16;

function Tag({ words, tone }: Flag): ReactNode {
  return (
    <g className="sheet-tag" data-tone={tone}>
      <rect className="sheet-ring" x={-6} y={-4} width={VESSEL.width + 12} height={VESSEL.height + 6} rx={8} />
      <rect x={-7} y={-22} width={VESSEL.width + 14} height={19} rx={6} />
      <text x={VESSEL.width / 2} y={-8.5} textAnchor="middle">
        {words}
      </text>
    </g>
  );
}

/** The plant at one step. */
export function Flowsheet({ view, flags = [], chosen, onPick, ref }: FlowsheetProps): ReactNode {
  const plant = useStable(view.plant);
  const layout = useStable(view.layout);
  const sheet = useMemo(() => liveSheet(plant, layout), [plant, layout]);
  const labels = useMemo(() => labelsOf(sheet), [sheet]);
  const { boxes, pipes, bounds } = sheet;
  const [width, height] = [bounds.width + 2 * MARGIN.x, bounds.height + MARGIN.top + MARGIN.bottom];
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
      viewBox={`${bounds.x - MARGIN.x} ${bounds.y - MARGIN.top} ${width} ${height}`}
      style={{
        minWidth: rem(SCALE.least * width),
        minHeight: rem(SCALE.least * height),
        maxWidth: rem(SCALE.most * width),
      }}
    >
      {bottlesOf(plant).map((name) => {
        const box = boxes.get(bottleKey(name));
        return box && <BottleFigure key={name} name={name} box={box} />;
      })}
      {plant.vessels.map(({ name }, index) => {
        const { x, y } = boxes.get(vesselKey(name)) ?? bounds;
        const own = [...flags, ...stop].filter(({ vessel }) => vessel === name);
        const words = [...own.map((flag) => flag.words), vesselInWords(view, index) || 'not measured'];
        const label = `Vessel ${name}: ${words.join('. ')}`;
        return (
          <g
            key={name}
            transform={`translate(${x} ${y})`}
            data-chosen={name === chosen}
            {...partProps({ field: 'vessel', name }, label)}
          >
            <title>{label}</title>
            <VesselFigure view={view} index={index} />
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
}
