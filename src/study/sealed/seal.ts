// What a sealed run adds to its header and its closing line, in any edition. Like the chain, its hashes show an edit
// and are no signature.
import type { Action } from '../../contract/action.ts';
import type { JsonObject } from '../../contract/json.ts';
import { hashJson } from '../../kernel/numerics/hash.ts';
import type { Closing, Header } from '../record.ts';
import type { Usage } from './usage.ts';

export interface Sealing {
  /** The evaluator's own name for this execution. Left out, it follows from the campaign. */
  readonly runId?: string;
}

export interface RunIds {
  readonly sealed: true;
  /** One agent, by its name, on one task, scenario and seed. */
  readonly campaign_id: string;
  readonly run_id: string;
}

/** The experiment that the agent left open, as the evaluator closed it. */
export interface Assisted {
  readonly experiment_index: number;
  readonly actions: readonly Action[];
  /** Null if no final assay could be made, or it did not follow the task's workflow. */
  readonly score: number | null;
}

export interface Epilogue {
  /** The episode was ended before its task ended it. */
  readonly finished?: true;
  readonly usage?: Usage;
  readonly submission?: JsonObject;
  /** Absent unless the evaluator assists, and null if no experiment was left open. */
  readonly assisted?: Assisted | null;
}

const ID_CHARACTERS = 16;

function idOf(kind: string, parts: readonly unknown[]): string {
  return `${kind}-${hashJson([kind, ...parts]).slice(0, ID_CHARACTERS)}`;
}

/** The hash covers the whole document, since marks depend on parts of it that no identity has. */
export function sealedHeader({ world, hash, ...head }: Header, { runId }: Sealing): Header {
  const campaign_id = idOf('campaign', [head.identities.unit, head.agent]);
  const ids: RunIds = { sealed: true, campaign_id, run_id: runId ?? idOf('run', [campaign_id, hash]) };
  return { ...head, ...ids, world, hash: hashJson([hash, ids, world]) };
}

export function sealedClosing({ steps, chain }: Closing, { finished, usage, submission, assisted }: Epilogue): Closing {
  const given = Object.entries({ finished, usage, submission, assisted }).filter(([, part]) => part !== undefined);
  const epilogue: Epilogue = Object.fromEntries(given);
  return { steps, chain, ...epilogue, hash: hashJson([chain, epilogue]) };
}
