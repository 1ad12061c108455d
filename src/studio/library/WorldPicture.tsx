import { type ReactNode, type Ref, useMemo } from 'react';
import type { PlantGraph } from '../../worker/design.ts';
import type { Box } from '../layout/boxes.ts';
import { elided } from '../plant/names.ts';
import { sheetOf } from '../plant/sheet.ts';
import { bottleKey, vesselKey } from '../plant/sheet-layout.ts';
import type { GraphShape } from './graph-layout.ts';
import { WorldGraph } from './WorldGraph.tsx';

type Graph = GraphShape & { readonly plant?: PlantGraph };

interface PictureProps<T> {
  readonly graph: T;
  readonly ref?: Ref<SVGSVGElement>;
}

const MARGIN = 6;
const CHARACTER_WIDTH = 7;
const MOST_CHARACTERS = 24;

function nameOf(key: string): string {
  return elided(key.slice(key.indexOf('.') + 1), MOST_CHARACTERS, (text) => text.length);
}

const STYLE = {
  sizeOf: (key: string) => ({
    width: 18 + CHARACTER_WIDTH * nameOf(key).length,
    height: key.startsWith(bottleKey('')) ? 24 : 60,
  }),
  gap: { x: 48, y: 50 },
  inlet: () => 12,
  outlet: (from: string, { height }: Box) => (from.includes('.') && !from.startsWith(bottleKey('')) ? height - 18 : 12),
};

/** Bottles that no line draws from are left out. */
function PlantPicture({ graph: plant, ref }: PictureProps<PlantGraph>): ReactNode {
  const { boxes, pipes, bounds } = useMemo(() => {
    const bottles = plant.bottles.filter((name) => plant.lines.some(({ from }) => from === bottleKey(name)));
    return sheetOf({ ...plant, bottles }, undefined, STYLE);
  }, [plant]);
  const [width, height] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];
  return (
    <svg
      ref={ref}
      role="img"
      aria-label={`Flowsheet: ${plant.vessels.map(({ name }) => name).join(', ')}`}
      viewBox={`${bounds.x - MARGIN} ${bounds.y - MARGIN} ${width} ${height}`}
      fontSize={13}
      style={{ display: 'block', width: `${width / 16}rem`, maxWidth: '100%', maxHeight: '100%', margin: 'auto' }}
    >
      {pipes.map(({ name, path, points }) => (
        <g key={name}>
          <path d={path} fill="none" stroke="var(--muted)" strokeWidth={2} />
          <path d={`M${points.at(-1)?.x},${points.at(-1)?.y} l-9,-5 v10 z`} fill="var(--muted)" />
        </g>
      ))}
      {[...boxes].map(([key, box]) => (
        <g key={key}>
          <rect
            {...box}
            rx={12}
            fill={key.startsWith(vesselKey('')) ? 'var(--accent-soft)' : 'var(--surface)'}
            stroke="var(--muted)"
            strokeWidth={1.5}
          />
          <text x={box.x + box.width / 2} y={box.y + box.height / 2 + 4.5} textAnchor="middle" fill="var(--text)">
            {nameOf(key)}
          </text>
        </g>
      ))}
    </svg>
  );
}

function plantOf({ plant }: Graph): PlantGraph | undefined {
  return plant?.vessels.some(({ at }) => at.length > 0) ? plant : undefined;
}

/** The names of its vessels and the kinds of its components. */
export function wordsOf(graph: Graph): string[] {
  const kinds = ({ nodes }: GraphShape): string[] => nodes.map(({ kind }) => kind);
  return plantOf(graph)?.vessels.flatMap((vessel) => [vessel.name, ...kinds(vessel)]) ?? kinds(graph);
}

/** The flowsheet of a world with `vessels`, and otherwise its components and wires. */
export function WorldPicture({ graph, ref }: PictureProps<Graph>): ReactNode {
  const plant = plantOf(graph);
  return plant ? <PlantPicture graph={plant} ref={ref} /> : <WorldGraph graph={graph} ref={ref} />;
}
