import { appendFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import type { Session } from '../contract/reply.ts';
import { lineOf } from '../formats/trajectory.ts';
import { RunSession } from '../study/session.ts';
import { type ConditionOptions, runOptions } from './conditions.ts';
import { loadWorld, writeText } from './io.ts';

export interface SessionOptions extends ConditionOptions {
  readonly out?: string;
}

/** The first episode goes to the file as named, and later ones to `name-2.jsonl` and so on. */
function episodeFile(out: string, episode: number): string {
  const { dir, name, ext } = parse(out);
  return episode === 1 ? out : format({ dir, name: `${name}-${episode}`, ext });
}

/** A session that writes the evaluator's record line by line, so that a killed process leaves a readable file. */
export function recordedSession(worldName: string, options: SessionOptions, agent: string): Session {
  const world = loadWorld(worldName);
  const session = new RunSession(world, { ...runOptions(world, options), agent });
  const { out } = options;
  if (!out) return session;

  let episode = 1;
  let open = false;
  const append = (line: object): void => appendFileSync(episodeFile(out, episode), lineOf(line));
  const close = (): void => {
    if (open && session.run) append(session.run.closing);
    open = false;
  };
  // An unwritable path should fail now, and not in a reply to the agent.
  writeText(out, '');
  process.on('exit', close);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

  return {
    describe: () => session.describe(),
    validate: (action) => session.validate(action),
    reset(seed) {
      close();
      if (session.run?.records.length) episode++;
      const reply = session.reset(seed);
      writeText(episodeFile(out, episode), lineOf(session.run?.header ?? {}));
      open = true;
      return reply;
    },
    step(action) {
      const reply = session.step(action);
      if (reply.ok) append(session.run?.records.at(-1) ?? {});
      if (session.run?.ended) close();
      return reply;
    },
  };
}
