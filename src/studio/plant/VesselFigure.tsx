import type { ReactNode } from 'react';
import type { PlantView, VesselTruth } from '../../worker/plant.ts';
import { formatNumber, seriesColor } from '../ui/index.ts';
import { type Caption, discardedInWords, kelvin, shortened, vesselCaptions, volumeInWords } from './captions.ts';
import { crystalBed, filledTo, levelOf, surfacesOf, TANK, VESSEL } from './drawing.ts';

const { left, right, top, bottom, radius } = TANK;
const MIDDLE = VESSEL.width / 2;
const WALL = filledTo(top);
const JACKET = `M0 56V${bottom - radius}a25 25 0 0 0 25 25H${VESSEL.width - 25}a25 25 0 0 0 25 -25V56Z`;
const ROOM_K = 298.15;
const CAPTIONS = { y: 124, pitch: 14, most: 3, letters: 17, overhang: 4 } as const;

function Liquid({ truth, capacity_L }: { readonly truth: VesselTruth; readonly capacity_L: number }): ReactNode {
  const surfaces = surfacesOf(truth, capacity_L);
  return (
    <>
      {surfaces.map(({ label, top }, i) => (
        <path key={label} className="sheet-liquid" data-upper={i < surfaces.length - 1} d={filledTo(top)} />
      ))}
      <path className="sheet-crystals" d={crystalBed(truth.solid_mol, capacity_L)} />
      {truth.discarded && discardedInWords(truth) && (
        <path className="sheet-discarded" d={`M${left} ${levelOf(truth.discarded.volume_L, capacity_L)}H${right}`} />
      )}
    </>
  );
}

function Captions({ captions }: { readonly captions: readonly Caption[] }): ReactNode {
  return captions.slice(0, CAPTIONS.most).map(({ name, value, substance }, row) => {
    const y = CAPTIONS.y + row * CAPTIONS.pitch;
    return (
      <g key={row} className="sheet-caption">
        <text
          x={-CAPTIONS.overhang}
          y={y}
          style={substance === undefined ? undefined : { fill: seriesColor(substance) }}
        >
          {shortened(name, CAPTIONS.letters - value.length)}
        </text>
        <text x={VESSEL.width + CAPTIONS.overhang} y={y} textAnchor="end" className="sheet-value">
          {value}
        </text>
      </g>
    );
  });
}

function captionsOf(view: PlantView, index: number): Caption[] {
  const jacket_K = view.jackets_K.get(view.plant.vessels[index].name);
  const jacket = jacket_K === undefined ? [] : [{ name: 'jacket', value: `${formatNumber(jacket_K)} K` }];
  return [...jacket, ...vesselCaptions(view, index)];
}

/** All that the figure shows, and what it has no room for. */
export function vesselInWords(view: PlantView, index: number): string {
  const truth = view.truth?.vessels[index];
  const layers = truth?.layers.map(({ label, volume_L }) => `${label} ${volumeInWords(volume_L)}`) ?? [];
  const discarded = truth && discardedInWords(truth);
  return [
    ...layers,
    ...(truth ? [kelvin(truth.temperature_K)] : []),
    ...captionsOf(view, index).map(({ name, value }) => `${name} ${value}`),
    ...(discarded ? [`discarded at ${discarded}`] : []),
  ].join(', ');
}

/** One vessel, in the coordinates of its box. */
export function VesselFigure({ view, index }: { readonly view: PlantView; readonly index: number }): ReactNode {
  const { name, capacity_L } = view.plant.vessels[index];
  const truth = view.truth?.vessels[index];
  const [jacket_K, read] = [view.jackets_K.get(name), view.reads.get(name)];
  const discarded = truth ? discardedInWords(truth) : '';
  const [first, second] = truth
    ? [kelvin(truth.temperature_K), volumeInWords(truth.volume_L)]
    : ['?', read ? `read at step ${read.step}` : `up to ${volumeInWords(capacity_L)}`];
  return (
    <>
      <rect className="sheet-halo" x={-6} y={-4} width={VESSEL.width + 12} height={VESSEL.height + 6} rx={8} />
      {jacket_K !== undefined && <path className="sheet-jacket" data-cools={jacket_K < ROOM_K} d={JACKET} />}
      <path className="sheet-glass" d={WALL} />
      {truth && <Liquid truth={truth} capacity_L={capacity_L} />}
      <path className="sheet-wall" d={WALL} />
      <rect className="sheet-lid" x={left - 4} y={top - 3} width={right - left + 8} height={5} rx={2.5} />
      <g textAnchor="middle">
        <text className="sheet-name" x={MIDDLE} y={11}>
          {shortened(name, 15)}
        </text>
        <text className="sheet-figure" x={MIDDLE} y={45}>
          {first}
        </text>
        <text className="sheet-value" x={MIDDLE} y={60}>
          {second}
        </text>
        {discarded && (
          <text className="sheet-lost" x={MIDDLE} y={76}>
            {discarded}
          </text>
        )}
      </g>
      <Captions captions={captionsOf(view, index)} />
    </>
  );
}
