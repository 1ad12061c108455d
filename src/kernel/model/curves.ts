// The curves that several models trace. One that only one model has is written there.
import type { CurveValue } from './display.ts';

type Curve = Omit<CurveValue, 'value'>;

export const JACKET: Curve = { id: 'jacket_K', label: 'Jacket', unit: 'K' };
export const OVERHEAD: Curve = { id: 'overhead_mmol', label: 'Taken overhead', unit: 'mmol' };
