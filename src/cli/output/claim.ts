// Lets one live process at a time have a file. Each leaves a claim beside it and then looks for the others', so of two
// that race at least one sees the other. The claim of a process that was killed counts for nothing.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { hashText } from '../../kernel/numerics/hash.ts';

/** A client may start a server again before the last one has gone. */
const TRIES = 20;
const PAUSE_MS = 200;

const HOST = hashText(hostname()).slice(0, 8);

/** Linux tells when a process began, which sets it apart from a later one with its id. Null if none is running. */
function birthOf(pid: number): string | null {
  try {
    if (process.platform !== 'linux') return process.kill(pid, 0) && '0';
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return state === 'Z' ? null : fields[18];
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? '0' : null;
  }
}

/** Nothing can be known of a process on another machine, so its claim stands. */
function stands(holder: string): boolean {
  const [host, pid, birth] = holder.split('-');
  return host !== HOST || birthOf(Number(pid)) === birth;
}

/** Holds the file until this process exits. If another has it, gives the name of that one's claim. */
export async function claim(file: string): Promise<string | undefined> {
  const folder = dirname(file);
  const prefix = `.chemworld-${hashText(basename(file)).slice(0, 16)}.claim-`;
  const own = `${prefix}${HOST}-${process.pid}-${birthOf(process.pid)}`;
  const remove = (name: string): void => rmSync(join(folder, name), { force: true });
  mkdirSync(folder, { recursive: true });
  process.on('exit', () => remove(own));
  for (let tries = 1; ; tries++) {
    writeFileSync(join(folder, own), '');
    const others = readdirSync(folder).filter((name) => name.startsWith(prefix) && name !== own);
    const rival = others.find((name) => stands(name.slice(prefix.length)));
    if (!rival) {
      others.forEach(remove);
      return undefined;
    }
    remove(own);
    if (tries === TRIES) return rival;
    await setTimeout(Math.random() * PAUSE_MS);
  }
}
