import { counted } from '../../contract/words.ts';
import type { Answer, FieldDifference, Finding } from '../../worker/replay.ts';
import { formatNumber } from '../ui/format.ts';

export const FINDING_TITLES: Readonly<Record<Finding['kind'], string>> = {
  edited_result: 'Edited result',
  edited_action: 'Edited action',
  edited_header: 'Edited header',
  edited_answers: 'Edited answers',
  broken_chain: 'Broken chain',
  changed_steps: 'Changed steps',
  other_seed: 'Another seed',
  other_world: 'Another world',
  other_conditions: 'Other conditions',
  other_model: 'Another model version',
  incomplete: 'Incomplete file',
  other_setup: 'Set-up',
  other_action: 'Actions',
  other_result: 'Results',
  other_length: 'Length',
  other_status: 'Statuses',
};

export interface ModeWords {
  readonly sides: readonly [string, string];
  readonly charts: string;
  readonly same: string;
  readonly different: string;
  /** What one differing line is called. */
  readonly unit: 'mismatch' | 'difference';
}

export const MODE_WORDS: Readonly<Record<Answer['mode'], ModeWords>> = {
  replay: {
    sides: ['Recorded', 'Replayed'],
    charts: 'Recorded against replayed',
    same: 'Exact replay',
    different: 'Not exact',
    unit: 'mismatch',
  },
  design: {
    sides: ['Recorded', 'In Design'],
    charts: 'Recorded against the world in Design',
    same: 'The same in this world',
    different: 'Not the same in this world',
    unit: 'mismatch',
  },
  runs: {
    sides: ['A', 'B'],
    charts: 'Run A against run B',
    same: 'The runs are the same',
    different: 'The runs differ',
    unit: 'difference',
  },
  peer: {
    sides: ['Package', 'Studio'],
    charts: 'The Python package’s readings and ours',
    same: 'Statuses agree',
    different: 'Statuses differ',
    unit: 'difference',
  },
};

export function placeOf(line: number, steps: number): string {
  return line === 0 ? 'Header' : line > steps ? 'End of file' : `Step ${line}`;
}

export function summaryOf({ mode, differing, marks }: Answer): string {
  const steps = marks.status.length;
  if (differing.length === 0) {
    return mode === 'peer'
      ? `A trajectory of the Python package. Each of its ${counted(steps, 'action')} has the same status on our world.`
      : `${counted(steps, 'step')} compared in every field at zero tolerance.`;
  }
  const inSteps = differing.filter((line) => line >= 1 && line <= steps).length;
  const parts = [
    differing[0] === 0 && 'the header',
    inSteps > 0 && `${inSteps.toLocaleString('en')} of ${counted(steps, 'step')}`,
    Number(differing.at(-1)) > steps && 'the end of the file',
  ].filter((part) => part !== false);
  return `Differences in ${new Intl.ListFormat('en-GB').format(parts)}.`;
}

/** The finding that a differing line follows from, if it is not the place of one itself. */
export function originOf(findings: readonly Finding[], line: number): Finding | undefined {
  const last = findings.findLast(({ step }) => step <= line);
  return last && last.step < line ? last : undefined;
}

export function distanceInWords({ gap, lastBits }: NonNullable<FieldDifference['distance']>): string {
  const signed = `${gap > 0 ? '+' : ''}${formatNumber(gap)}`;
  return lastBits === null ? signed : `${signed} (${counted(lastBits, 'last-bit unit')})`;
}

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((token, i) => token !== b[i]);
  return index < 0 ? a.length : index;
}

/** A value's text before, in and after the part where it differs: a number's last digits, or a text's words. */
export function splitAtDifference(text: string, other: string): readonly [string, string, string] {
  const isNumber = /^-?\d/.test(text);
  const [own, theirs] = [text, other].map((value) => (isNumber ? [...value] : value.split(/\b/)));
  const start = sharedStart(own, theirs);
  const end = own.length - (isNumber ? 0 : sharedStart(own.slice(start).reverse(), theirs.slice(start).reverse()));
  return [own.slice(0, start).join(''), own.slice(start, end).join(''), own.slice(end).join('')];
}

const UNITS: readonly (readonly [RegExp, string])[] = [
  [/_K$/, 'K'],
  [/_Pa$/, 'Pa'],
  [/_mol_L$/, 'mol/L'],
  [/_L$/, 'L'],
  [/_s$/, 's'],
  [/_g$/, 'g'],
  [/_mol(\.[^.]+)?$/, 'mol'],
];

interface Quantity {
  readonly name: string;
  readonly unit?: string;
}

const IN_A_VESSEL = /^environment_outcome\.state\.(?!time_s$)(?:vessels\.([^.]+)\.)?(.+)$/;

/** With its vessel, in a plant. The record names every vessel but the assayed one. */
export function placedQuantityOf(path: string, assayed: string | null): Quantity {
  const [, vessel = assayed, within] = IN_A_VESSEL.exec(path) ?? [];
  if (!vessel || !within) return quantityOf(path);
  const { name, unit } = quantityOf(within);
  return { name: `${name} in ${vessel}`, unit };
}

/** A record's path as an axis. Quantities carry their unit in the name. */
export function quantityOf(path: string): Quantity {
  const unit = UNITS.find(([ending]) => ending.test(path))?.[1];
  const short = path.replace(/^(environment|evaluation)_outcome\.(state\.|observation\.)?/, '');
  const name = (unit ? short.replace(new RegExp(`_${unit.replace('/', '_')}(?=\\.|$)`), '') : short).replace(
    /[._]/g,
    ' ',
  );
  return { name: /^(pH|\w$)/.test(name) ? name : name.charAt(0).toUpperCase() + name.slice(1), unit };
}
