import { create } from 'zustand';
import { useDocument } from '../document/store.ts';
import type { Results } from './results.ts';
import { FIRST_SETUP, type Setup } from './setup.ts';

export type Pace = 'paused' | 'running' | 'racing';

interface AgentsState {
  readonly setup: Setup;
  /** How many decisions the watched agent has made. */
  readonly decisions: number;
  readonly pace: Pace;
  readonly results: Results | null;
}

const AT_START = { decisions: 0, pace: 'paused' } as const;

export const useAgents = create<AgentsState>(() => ({ setup: FIRST_SETUP, results: null, ...AT_START }));

export function restart(): void {
  useAgents.setState(AT_START);
}

/** Another agent, seed or condition is another run, so the watched one starts again. */
export function setUp(changes: Partial<Setup>): void {
  const sameRun = Object.keys(changes).every((key) => ['mode', 'rivals', 'seeds', 'across'].includes(key));
  useAgents.setState(({ setup }) => ({
    setup: { ...setup, ...changes },
    ...(sameRun ? { pace: 'paused' } : AT_START),
  }));
}

useDocument.subscribe((now, before) => {
  if (now.text !== before.text) restart();
  if (now.opened === before.opened) return;
  setUp({ law: null, protocol: null, changeProbability: 0 });
  useAgents.setState({ results: null });
});
