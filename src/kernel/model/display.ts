// How a stage shows its state to the evaluator. The studio draws these without knowing the kind.

export interface Axis {
  readonly label: string;
  readonly unit: string;
}

export interface Readout extends Axis {
  readonly value: number | string;
}

export interface Plot {
  readonly title: string;
  readonly style: 'line' | 'bar';
  /** Bars may have `labels` in place of their numbers. */
  readonly x: Axis & { readonly values: readonly number[]; readonly labels?: readonly string[] };
  readonly y: Axis;
  readonly series: readonly { readonly label: string; readonly values: readonly number[] }[];
}

export interface Display {
  readonly readouts: readonly Readout[];
  readonly plots?: readonly Plot[];
  /** The liquid layers of the batch, bottom first, when it has more than one. */
  readonly layers?: readonly { readonly label: string; readonly volume_L: number; readonly organic: boolean }[];
  /** Equipment that is in use beside the vessel. */
  readonly equipment?: 'jacket' | 'still' | 'tube' | 'cell';
}
