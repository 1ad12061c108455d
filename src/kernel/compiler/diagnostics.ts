import type { Json, JsonPath } from '../../contract/json.ts';

/** Every diagnostic code, with what it means. Codes are stable. */
export const DIAGNOSTIC_CODES = {
  syntax_error: 'The text is not valid JSON or YAML, or repeats a key.',
  unsupported_version: 'The file is not a world, or has a format version that this release does not know.',
  invalid_shape: 'A key is unknown or missing, or a section has the wrong form.',
  unknown_component: 'No kind of component has this name.',
  missing_dependency: 'A required input is not wired, or a needed component, vessel or bottle is absent.',
  conflicting_state_owner: 'Two components claim the same state.',
  interface_mismatch: 'A wire joins ports that do not fit, or the task uses what a component leaves out.',
  unsupported_parameter: 'The component has no parameter of this name.',
  unit_mismatch: 'The unit does not fit the quantity.',
  invalid_parameter: 'A public value lies outside its domain.',
  invalid_law: 'A private law is unknown or lies outside its domain.',
  unbalanced_reaction: 'A reaction does not conserve elements, charge or, as a warning, heat around a cycle.',
  unsupported_operation: 'No component of this world gives the operation.',
  unsupported_instrument: 'No instrument has this name.',
  lifecycle_hole: 'An experiment could not be closed, or an exposed operation could never commit.',
  resource_impossibility: 'The declared budget or resources are below what one experiment needs.',
  ideal_pairs: 'A warning: some liquids have no NRTL parameters with each other, and are taken to mix ideally.',
  superseded_physics: 'A warning: the world meets a fault of its format, which the newest format corrects.',
} as const;

export type DiagnosticCode = keyof typeof DIAGNOSTIC_CODES;

/** Sets the value at a path, or removes it when `value` is absent. The index after an array's last appends. */
export interface Edit {
  readonly at: JsonPath;
  readonly value?: Json;
}

export interface Fix {
  readonly title: string;
  /** To be applied in order. */
  readonly edits: readonly Edit[];
  /** The titles of further steps among the edits, without which the fix would bring new problems. */
  readonly also?: readonly string[];
}

export interface Diagnostic {
  readonly code: DiagnosticCode;
  /** For people and programs: `components.thermal.parameters.temperature_range_K`. */
  readonly path: string;
  readonly message: string;
  /** Where it lies in the document. The value may be absent: then its nearest ancestor is meant. */
  readonly at: JsonPath;
  /** The fault is the key at `at`, not its value. */
  readonly onKey?: boolean;
  /** The kind on whose node it shows. */
  readonly component?: string;
  /** The vessel in which it shows, in a document that has `vessels`. */
  readonly vessel?: string;
  /** The line on which it shows. */
  readonly line?: string;
  /** The wire on which it shows. */
  readonly wire?: { readonly from: string; readonly to: string };
  readonly fix?: Fix;
}

/** It says what the models assume of a world that is as its author meant it, so a fix may bring it. */
export function isNotice({ code }: Diagnostic): boolean {
  return code === 'ideal_pairs' || code === 'superseded_physics';
}
