import firstWorld from '../../worlds/chemistry/ester-hydrolysis.yaml?raw';
import type { BundledWorld } from '../formats/bundled.ts';
import { titleIn } from '../formats/file-kind.ts';
import { parseSource } from '../formats/source.ts';
import type { Graph } from '../kernel/compiler/world.ts';
import { checked } from './checked.ts';

export interface Summary {
  readonly graph: Graph;
  readonly description: string;
  /** The first fault, if the world does not compile. */
  readonly problem: string | null;
}

function summarize(text: string): Summary {
  const check = checked(text);
  if (check.accepted) return { graph: check.graph, description: check.world.card.task.description, problem: null };
  return { graph: check.graph, description: '', problem: check.diagnostics[0].message };
}

/** What the studio needs to open its first world. The other bundled worlds load when they are asked for. */
export const summaries = {
  summarize,

  titleOf(text: string): string | undefined {
    const source = parseSource(text);
    return source.ok ? titleIn(source.value) : undefined;
  },

  async bundledText(id: string): Promise<string | undefined> {
    return id === 'ester-hydrolysis' ? firstWorld : (await import('../formats/bundled.ts')).bundledWorld(id)?.text;
  },

  async gallery(): Promise<(Omit<BundledWorld, 'text'> & { readonly summary: Summary })[]> {
    const { BUNDLED_WORLDS } = await import('../formats/bundled.ts');
    return BUNDLED_WORLDS.map(({ id, group, text }) => ({ id, group, summary: summarize(text) }));
  },
};
