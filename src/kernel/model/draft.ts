// A world while it compiles: what a kind is shown of it, and what the kind adds or finds at fault.
import type { Json, JsonObject, JsonPath } from '../../contract/json.ts';
import type { Stage } from './context.ts';
import type { ComponentKind } from './kind.ts';
import type { Species } from './substances.ts';

/** A fault that only the kind can see. */
export interface Fault {
  readonly code:
    | 'missing_dependency'
    | 'interface_mismatch'
    | 'invalid_parameter'
    | 'invalid_law'
    | 'unbalanced_reaction'
    | 'ideal_pairs';
  readonly message: string;
  /** Where it lies: within the kind's parameters or laws, or else on the component. */
  readonly parameter?: JsonPath;
  readonly law?: JsonPath;
  /** A warning does not stop the world from compiling. */
  readonly warning?: boolean;
  /** Of several, the first that adds no problem is offered. */
  readonly fixes?: readonly Mend[];
}

/** Each edit sets the value at a path from the top of the document, or removes it when `value` is absent. */
export interface Mend {
  readonly title: string;
  readonly edits: readonly { readonly at: JsonPath; readonly value?: Json }[];
}

/** A component before its laws are known. */
export type Placement<P> = Pick<Stage<P>, 'parameters' | 'links'>;

/** A world's `laws` and components as they are written, before any law has been checked. */
export interface Draft {
  readonly laws: JsonObject;
  readonly placed: readonly (Placement<unknown> & { readonly kind: ComponentKind })[];
  /** The components stand in several vessels. */
  readonly isPlant?: boolean;
  /** Absent for the kind that gives them, and where they are at fault. */
  readonly species?: readonly Species[] | undefined;
}

/** Substances that a world has because of a kind. What the author writes under `laws.substances` comes first. */
export interface Brought {
  readonly entries?: JsonObject;
  /** Names that are substances if the bundled table has them. */
  readonly names?: readonly string[];
  /** What a world of one vessel starts with of each, unless `laws.vessel.initial_charge` says otherwise. */
  readonly initial_mol?: Readonly<Record<string, number>>;
}
