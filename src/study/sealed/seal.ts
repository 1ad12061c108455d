// What a sealed run adds to its header and its closing line, in any edition. Like the chain, its hashes show an edit
// and are no signature.
import type { Closing, Epilogue, Header, RunIds } from '../../formats/record.ts';
import { hashJson } from '../../kernel/numerics/hash.ts';

export interface Sealing {
  /** The evaluator's own name for this execution. Left out, it follows from the campaign. */
  readonly runId?: string;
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
