// How a stage shows its state to the evaluator. The studio draws these without knowing the kind.
import type { Equipment } from './equipment.ts';

export interface Axis {
  readonly label: string;
  readonly unit: string;
}

/** Things are matched and keyed by `id`, which no two in one list share. A label is only shown, and may repeat. */
interface Named {
  readonly id: string;
  readonly label: string;
}

export interface Readout extends Named, Axis {
  readonly value: number | string;
  /** It repeats a field of the vessel, so a table that has the vessel's state leaves it out. */
  readonly ofVessel?: boolean;
}

/** A further quantity that a step traces, at one moment. */
export interface CurveValue extends Named, Axis {
  readonly value: number;
}

export interface Plot {
  readonly id: string;
  readonly title: string;
  readonly style: 'line' | 'bar';
  /** Bars may have `labels` in place of their numbers. */
  readonly x: Axis & { readonly values: readonly number[]; readonly labels?: readonly string[] };
  readonly y: Axis;
  readonly series: readonly (Named & { readonly values: readonly number[] })[];
}

export interface Display {
  readonly readouts: readonly Readout[];
  readonly plots?: readonly Plot[];
  /** The liquid layers of the batch, bottom first, when it has more than one. */
  readonly layers?: readonly { readonly label: string; readonly volume_L: number; readonly organic: boolean }[];
  /** Equipment that is in use beside the vessel. */
  readonly equipment?: Equipment;
}
