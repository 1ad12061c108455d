// A sealed session on its file. A client may show its agent the server's stderr, so no message here has a path.
import { getSystemErrorMap } from 'node:util';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { type SealedOptions, SealedSession } from '../study/sealed/session.ts';
import { Exit, warn } from './io.ts';
import { claim } from './output/claim.ts';
import { SealedFile } from './output/sealed-file.ts';
import { isStream, targetOf } from './output/target.ts';

const UNTOUCHED = 'It was left as it is. Give the options that began it, or another --out.';

function recording(file: SealedFile, session: SealedSession): void {
  try {
    file.write(session.run, session.ended);
  } catch (error) {
    // The MCP server would hand the error to the agent, and go on with a record that lacks the step.
    const [code, words] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    if (!code) throw error;
    warn(`--out: The record cannot be written: ${words} (${code}).`);
    process.exit(2);
  }
  if (!file.full || session.ended) return;
  warn('Warning: the record has reached the limit for a trajectory, so the episode ends.');
  session.finish();
}

/** Begins the record at `out`, or goes on with the one that is there. This process has the file until it exits. */
export async function sealedOnFile(world: CompiledWorld, options: SealedOptions, out: string): Promise<SealedSession> {
  if (isStream(out) || /\.gz$/i.test(out))
    throw new Exit(
      '--out: A sealed record is read back and written again, so give a plain file: no pipe, device or .gz.',
    );
  const path = targetOf(out);
  const rival = await claim(path);
  if (rival)
    throw new Exit(
      `--out: Another process is writing this record. Stop it first. If it was killed on another machine, delete ${rival} beside the record.`,
    );
  const file = new SealedFile(path);
  const recorded = { ...options, onRecord: (session: SealedSession): void => recording(file, session) };
  const record = file.read();
  const session = record.ok ? record.value && SealedSession.resume(world, recorded, record.value) : record;
  if (session?.ok === false) throw new Exit(`--out: ${session.reason} ${UNTOUCHED}`);
  return session?.value ?? new SealedSession(world, recorded);
}
