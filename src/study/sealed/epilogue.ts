// Reads the closing line of a sealed run back into its replay.
import * as z from 'zod';
import { isObject, type JsonObject } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { plainJson } from '../../contract/plain-json.ts';
import type { Closing } from '../../formats/record.ts';
import { usageSchema } from '../../formats/usage.ts';
import type { Run } from '../run.ts';
import { assistedClose } from './assist.ts';
import { sealedClosing } from './seal.ts';

/** A part that is malformed is left out, so the replay finds it as a difference. */
const declared = z.object({
  finished: z.literal(true).optional().catch(undefined),
  usage: usageSchema.optional().catch(undefined),
  submission: z.custom<JsonObject>(isObject).optional().catch(undefined),
});

/**
 * Gives the run the epilogue of this line, with the assistance done again, and returns the line that is then due. Its
 * hash is taken over the chain as the line has it, so that an edited step is not found a second time here.
 */
export function replayedClosing(run: Run, line: JsonObject): Closing {
  const plain = plainJson(line, LIMITS.documentBytes);
  const recorded = plain.ok && isObject(plain.value) ? plain.value : {};
  run.epilogue = { ...declared.parse(recorded), ...('assisted' in recorded && { assisted: assistedClose(run) }) };
  const { closing } = run;
  const asWritten = sealedClosing(
    { ...closing, chain: typeof recorded.chain === 'string' ? recorded.chain : '' },
    run.epilogue,
  );
  return recorded.hash === closing.hash ? closing : { ...closing, hash: asWritten.hash };
}
