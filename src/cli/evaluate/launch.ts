// Starts an agent's program where nothing tells it of the evaluation, and ends it with all that it started.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { KEY_VARIABLE } from '../key-option.ts';

export interface Launch {
  readonly environment: Readonly<Record<string, string | undefined>>;
}

export interface Program {
  readonly process: ChildProcessWithoutNullStreams;
  /** Kills it, and every process of its group. */
  kill(): void;
  /** That, and removes its folder. */
  close(): void;
}

/** What a shell, npm or Slurm says of the command line and of where it was typed. */
const TELLTALE = /^(?:PWD|OLDPWD|INIT_CWD|_|npm_.*|SLURM_.*|SUDO_COMMAND)$/;
const NEEDED = ['PATH', 'HOME'];
/** A shorter secret, as the key "a", stands by chance in many values. It must then be a whole word of one. */
const DISTINCTIVE = 8;

/** The evaluator's environment, without the variables that hold one of the secrets: the key, or a path. */
export function launchWithout(secrets: readonly string[]): Launch {
  const tells = (value: string): boolean =>
    secrets.some((secret) =>
      secret.length < DISTINCTIVE ? [value, ...value.split(/[\s=:]/)].includes(secret) : value.includes(secret),
    );
  const kept = Object.entries(process.env).filter(
    ([name, value = '']) => NEEDED.includes(name) || !(name === KEY_VARIABLE || TELLTALE.test(name) || tells(value)),
  );
  return { environment: Object.fromEntries(kept) };
}

const WORD = /'([^']*)'|"([^"$`\\]*)"|(?:[^\s'"\\;&|<>()]|\\.)+/g;

function isAt(path: string, kind: 'isFile' | 'isDirectory'): boolean {
  try {
    return statSync(path)[kind]();
  } catch {
    // Most words are no path at all: too long for one, or through a file.
    return false;
  }
}

/**
 * The program starts in another folder, so each word that names a file from here is spelled out. A folder must have a
 * slash to count, and so must the program, which the shell otherwise looks for on the PATH.
 */
function withFullPaths(command: string): string {
  return command
    .trim()
    .replace(WORD, (word, single: string | undefined, double: string | undefined, at: number, all: string) => {
      const path = single ?? double ?? word.replace(/\\(.)/g, '$1');
      const alone = !/[^\s;&|<>()]/.test((all[at - 1] ?? '') + (all[at + word.length] ?? ''));
      const named = path.includes('/')
        ? isAt(path, 'isFile') || isAt(path, 'isDirectory')
        : at > 0 && isAt(path, 'isFile');
      return alone && named && !isAbsolute(path) ? `'${resolve(path).replaceAll("'", "'\\''")}'` : word;
    });
}

/** Descriptor 3 closes when the evaluator dies, however it dies. The shell that waits on it then kills the group. */
const GUARDED = '(read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

export function launched(command: string, { environment }: Launch): Program {
  const cwd = mkdtempSync(join(tmpdir(), 'agent-'));
  const child = spawn('/bin/sh', ['-c', GUARDED, 'agent', withFullPaths(command)], {
    cwd,
    env: environment,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  }) as ChildProcessWithoutNullStreams;
  let killed = false;
  const kill = (): void => {
    if (killed || child.pid === undefined) return;
    killed = true;
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
  };
  return {
    process: child,
    kill,
    close() {
      kill();
      for (const stream of child.stdio) stream?.destroy();
      rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
