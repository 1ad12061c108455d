// What the kernel has to say of an action. A record keeps these words, so each edition has the last say on them.
import type { Field } from '../../contract/action.ts';
import type { Json } from '../../contract/json.ts';

/** A sentence with a stable code and the values in it, from which an edition can word it in its own way. */
export interface Phrase {
  readonly code: string;
  readonly text: string;
  readonly values: Readonly<Record<string, number | string>>;
}

/** Plain text is said as it stands, so it suits only what no released edition says. */
export type Words = Phrase | string;

export function phrase(code: string, text: string, values: Phrase['values'] = {}): Phrase {
  return { code, text, values };
}

export type CapName =
  | 'time_s'
  | 'sample_volume_L'
  | 'instrument_uses'
  | 'final_assays'
  | 'operation_attempt_limit'
  | 'vessel_start_limit'
  | 'final_assay_limit'
  | 'nonfinal_instrument_use_limit'
  | 'per_instrument_limits'
  | 'stock_limits';

/** Why preflight turns an action away. */
export type Refusal =
  | { readonly code: 'not_an_action'; readonly given: Json }
  | { readonly code: 'unknown_operation'; readonly given: Json; readonly known: readonly string[] }
  | { readonly code: 'payload_not_an_object' }
  | {
      readonly code: 'unknown_field';
      readonly operation: string;
      readonly given: string;
      readonly known: readonly string[];
    }
  | { readonly code: 'missing_field'; readonly operation: string; readonly name: string }
  | { readonly code: 'out_of_bounds'; readonly name: string; readonly field: Field; readonly given: Json }
  | { readonly code: 'material_lock'; readonly name: string; readonly label: string }
  | { readonly code: 'state_limits'; readonly words: Words }
  | { readonly code: 'repeat_limit'; readonly operation: string; readonly repeats: number }
  | { readonly code: 'process_time_limit'; readonly total_s: number; readonly limit_s: number }
  /** `of` names the instrument or the stock, where the cap is on one. */
  | {
      readonly code: 'over_cap';
      readonly cap: CapName;
      readonly of: string;
      readonly total: number;
      readonly limit: number;
    };
