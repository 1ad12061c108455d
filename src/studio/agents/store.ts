import { kept } from '../storage/kept.ts';
import type { Results } from './results.ts';
import { type Choices, FIRST_CHOICES, type Mode } from './setup.ts';

export interface AgentsState {
  readonly choices: Choices;
  /** How many decisions the watched agent has made. Its run follows from the choices. */
  readonly decisions: number;
  readonly results: Results | null;
  readonly mode: Mode;
  readonly findings: 'profile' | 'runs';
  /** The name of the arm whose runs are listed. */
  readonly listed: string;
}

export const useAgents = kept<AgentsState>({
  name: 'agents',
  scope: 'world',
  initial: {
    choices: FIRST_CHOICES,
    decisions: 0,
    results: null,
    mode: 'watch',
    findings: 'profile',
    listed: '',
  },
  keep: {
    choices: 'whole',
    decisions: 'whole',
    results: 'whole',
    mode: 'tab or latest',
    findings: 'tab',
    listed: 'tab',
  },
});

export function showMode(mode: Mode): void {
  useAgents.setState({ mode });
}
