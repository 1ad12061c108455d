import { fail, ok, type Result } from '../contract/result.ts';
import { applyEdits } from '../formats/edit.ts';
import { readLink, type Shared, writeLink } from '../formats/link.ts';
import { peerWorldOf } from '../formats/peer-world.ts';
import { readableJson } from '../formats/readable.ts';
import { parseSource } from '../formats/source.ts';
import { forStudents } from '../formats/student-copy.ts';
import { readWorld } from '../formats/world.ts';
import type { Graph } from '../kernel/compiler/world.ts';
import { identify } from './identify.ts';
import { summaries } from './summaries.ts';

export type { Graph, Shared };

interface PeerComposition {
  readonly text: string;
  readonly dropped: readonly string[];
  readonly refused: readonly string[];
}

export const files = {
  readLink,
  writeLink,
  identify,
  forStudents,

  /** The world with this `composition_id`. The rest of its text stays. */
  withTitle(text: string, title: string): Result<string> {
    return summaries.titleOf(text) === title ? ok(text) : applyEdits(text, [{ at: ['composition_id'], value: title }]);
  },

  /** Plain JSON, which any program reads. Text that already is so stays as it was written. */
  studioJson(text: string): Result<string> {
    const source = parseSource(text);
    if (!source.ok) return fail(source.reason);
    try {
      JSON.parse(text);
      return ok(text);
    } catch {
      return readableJson(source.value);
    }
  },

  contractJson(text: string): Result<string> {
    const world = readWorld(text);
    return world.ok ? ok(`${JSON.stringify(world.value.card, null, 2)}\n`) : world;
  },

  peerComposition(text: string): Result<PeerComposition> {
    const world = readWorld(text);
    return world.ok ? ok(peerWorldOf(world.value)) : world;
  },
};
