import type { Graph } from '../../worker/files.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { useDocument } from './store.ts';

export interface OpenWorld {
  readonly text: string;
  /** Null until the compiler has answered for this text. */
  readonly compiles: boolean | null;
  /** The first fault in the latest answer. */
  readonly problem: string | null;
  readonly graph: Graph;
}

const NO_GRAPH: Graph = { nodes: [], wires: [], defaultWiring: true };

export function useWorld(): OpenWorld {
  const text = useDocument((world) => world.text);
  const { value, busy, error } = useWorkerQuery(() => kernel.summaries.summarize(text), [text]);
  const problem = error ?? value?.problem ?? null;
  return { text, compiles: busy ? null : problem === null, problem, graph: value?.graph ?? NO_GRAPH };
}
