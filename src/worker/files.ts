import { fail, ok, type Result } from '../contract/result.ts';
import { applyEdits } from '../formats/edit.ts';
import { readLink, type Shared, writeLink } from '../formats/link.ts';
import { exportRefusal, peerWorldOf } from '../formats/peer-world.ts';
import { readableJson } from '../formats/readable.ts';
import { parseSource } from '../formats/source.ts';
import { forStudents } from '../formats/student-copy.ts';
import { readWorld } from '../formats/world.ts';
import { documentSchema } from '../kernel/compiler/sections.ts';
import type { Graph } from '../kernel/compiler/world.ts';
import { identify, isForkChild } from './identify.ts';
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

  /**
   * The text for a file that is to open under `name`. A fork child keeps its parent's `composition_id`, which is part
   * of their one public contract, so it goes by its file's name.
   */
  named(text: string, name: string): string {
    const source = parseSource(text);
    if (!source.ok || isForkChild(source.value) || !documentSchema.shape.composition_id.safeParse(name).success)
      return text;
    const titled = files.withTitle(text, name);
    return titled.ok ? titled.value : text;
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
    if (!world.ok) return fail(`The world must compile first. ${world.reason}`);
    return exportRefusal(world.value) ?? ok(peerWorldOf(world.value));
  },
};
