// What the flowsheet writes on each vessel and line.
import type { PlantView, VesselTruth } from '../../worker/plant.ts';
import { channelLabel } from '../run/action-words.ts';
import { formatNumber } from '../ui/format.ts';
import { VISIBLE } from './drawing.ts';

export interface Caption {
  readonly name: string;
  readonly value: string;
  /** Its place among the substances, which gives its colour. */
  readonly substance?: number;
}

/** A pump that gives less than this share of its setting is short of liquid. */
const STARVED = 0.98;
const LEAST_ML_MIN = 1e-6;

export function volumeInWords(volume_L: number): string {
  if (volume_L >= 1) return `${formatNumber(volume_L, 3)} L`;
  return `${volume_L > VISIBLE ? formatNumber(1000 * volume_L, 3) : 0} mL`;
}

export function kelvin(temperature_K: number): string {
  return `${temperature_K.toFixed(1)} K`;
}

function small(value: number, unit: string): string {
  return value >= 0.1 ? `${formatNumber(value, 3)} ${unit}` : `${formatNumber(1000 * value, 2)} m${unit}`;
}

function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, Math.max(1, most - 1))}…` : text;
}

/** As much of a text as fits the room. */
export function fittedTo(text: string, room: number, widthOf: (text: string) => number): string {
  let most = Math.min(text.length, Math.ceil(room));
  while (most > 2 && widthOf(shortened(text, most)) > room) most--;
  return shortened(text, most);
}

/** Captions in `count` rows of a width. A name too long to share a row with its value breaks, after an underscore if it can. */
export function captionRows(
  captions: readonly Caption[],
  count: number,
  room: number,
  widthOf: (text: string) => number,
): Caption[] {
  const rows: Caption[] = [];
  for (const caption of captions) {
    if (rows.length === count) break;
    const { name, value } = caption;
    const beside = room - widthOf(` ${value}`);
    if (widthOf(name) <= beside) rows.push(caption);
    else if (rows.length + 1 < count) {
      const fitting = fittedTo(name, room, widthOf).replace(/…$/, '');
      const head = fitting === name ? name : (/^.*[_ -]/.exec(fitting)?.[0] ?? fitting);
      rows.push(
        { ...caption, name: head, value: '' },
        { ...caption, name: fittedTo(name.slice(head.length), beside, widthOf) },
      );
    } else break;
  }
  return rows;
}

/** A long name in two rows, broken after an underscore. */
export function inRows(name: string, most: number): string[] {
  const cut = name.length > most ? name.lastIndexOf('_', most - 1) + 1 : 0;
  return [name.slice(0, cut), shortened(name.slice(cut), most)].filter(Boolean);
}

function contentsOf({ contents, volume_L, solid_mol, aside }: VesselTruth, substances: readonly string[]): Caption[] {
  const held = contents.map(({ substance, mol }) => ({
    name: substances[substance],
    value: volume_L > VISIBLE ? small(mol / volume_L, 'M') : small(mol, 'mol'),
    substance,
  }));
  return [
    ...(solid_mol > VISIBLE ? [{ name: 'solid', value: small(solid_mol, 'mol') }] : []),
    ...held.slice(0, 1),
    ...aside.map(({ name, volume_L }) => ({ name, value: volumeInWords(volume_L) })),
    ...held.slice(1),
  ];
}

/** What a vessel holds, or for an agent what it last read there. The most telling come first. */
export function vesselCaptions({ plant, truth, reads }: PlantView, index: number): Caption[] {
  if (truth) return contentsOf(truth.vessels[index], truth.substances);
  return (reads.get(plant.vessels[index].name)?.values ?? []).map(({ name, unit, value }) => ({
    name: channelLabel({ name, unit }),
    value: `${formatNumber(value, 3)} ${unit.replace('mol/L', 'M')}`.trim(),
  }));
}

/** How a discarded candidate differed from the vessel that is kept. */
export function discardedInWords({ discarded, volume_L, temperature_K }: VesselTruth): string[] {
  if (!discarded) return [];
  const pairs = [
    [volumeInWords(discarded.volume_L), volumeInWords(volume_L)],
    [`${Math.round(discarded.temperature_K)} K`, `${Math.round(temperature_K)} K`],
  ];
  return pairs.flatMap(([would, is]) => (would === is ? [] : would));
}

export interface Flow {
  readonly state: 'idle' | 'running' | 'starved';
  readonly words: string;
}

/** An agent knows what it has set, and not whether the source has run dry. */
export function flowOf({ plant, truth, pumps_mL_min }: PlantView, index: number): Flow {
  const set = pumps_mL_min.get(plant.lines[index].name) ?? 0;
  const { flow_mL_min = set, movedInStep_L = 0 } = truth?.lines[index] ?? {};
  if (set === 0 && movedInStep_L > VISIBLE) return { state: 'running', words: `${volumeInWords(movedInStep_L)} moved` };
  if (set === 0) return { state: 'idle', words: '' };
  if (flow_mL_min < LEAST_ML_MIN) return { state: 'starved', words: 'dry' };
  const words = `${formatNumber(flow_mL_min, 3)} mL/min`;
  return { state: flow_mL_min < STARVED * set ? 'starved' : 'running', words };
}
