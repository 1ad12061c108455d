// The curves that several models trace. One that only one model has is written there.
import type { CurveValue } from './display.ts';

type Curve = Omit<CurveValue, 'value'>;

export const JACKET: Curve = { id: 'jacket_K', label: 'Jacket', unit: 'K' };
export const OVERHEAD: Curve = { id: 'overhead_mmol', label: 'Taken overhead', unit: 'mmol' };
export const HOTTEST: Curve = { id: 'hottest_K', label: 'Hottest point of the tube', unit: 'K' };
export const CURRENT: Curve = { id: 'current_mA', label: 'Current', unit: 'mA' };
export const POTENTIAL: Curve = { id: 'electrode_V', label: 'Electrode potential', unit: 'V' };
export const SUPERSATURATION: Curve = { id: 'supersaturation', label: 'Supersaturation', unit: 'c/c*' };
export const CRYSTALS: Curve = { id: 'crystals_mmol', label: 'Crystals', unit: 'mmol' };
export const ENTRAINED: Curve = { id: 'entrained', label: 'Aqueous phase entrained', unit: '%' };
