import type { FamilyRequest, Findings, Generated, Plan } from '../../../worker/evaluations.ts';
import { kept } from '../../storage/kept.ts';
import type { Measure } from './measures.ts';

export interface FamilyChoices extends Omit<FamilyRequest, 'source'> {
  /** A bundled task's id, or `OWN_FAMILY`. Null until the user chooses. */
  readonly family: string | null;
}

export const OWN_FAMILY = '';

export interface FamilyResults extends Findings, Generated {
  readonly origin: 'family';
  readonly request: FamilyRequest;
}

/** The records stay on disk. */
export interface FolderResults extends Findings {
  readonly origin: 'folder';
  readonly name: string;
  readonly plan: Plan;
  /** The path of each world, by its name. */
  readonly worldPaths: Readonly<Record<string, string>>;
  /** Tells the folder as it was verified from one that has changed since. */
  readonly stamp: string;
}

export type Results = FamilyResults | FolderResults;
export type Origin = Results['origin'];
export type TabId = 'scores' | 'versus' | 'progress' | 'process' | 'marks' | 'tasks' | 'problems';

/** The runs behind one cell of a table. */
export interface Picked {
  readonly task: string;
  readonly agents: readonly string[];
  readonly measure: Measure;
}

interface EvaluateState {
  /** The Agents screen shows this view. */
  readonly showing: boolean;
  readonly choices: FamilyChoices;
  readonly family: FamilyResults | null;
  readonly folder: FolderResults | null;
  readonly origin: Origin;
  readonly task: string;
  readonly tab: TabId;
  readonly picked: Picked | null;
  /** What each job is doing, if it runs in this tab. */
  readonly stages: Readonly<Partial<Record<Origin, string>>>;
}

export const useEvaluate = kept<EvaluateState>({
  name: 'evaluate',
  scope: 'studio',
  initial: {
    showing: false,
    choices: {
      family: null,
      key: 'first key',
      count: 4,
      agents: ['reciting', 'bayesian+permuted', 'random-search', 'bayesian'],
      seeds: 3,
      changeProbability: 0,
      assist: false,
    },
    family: null,
    folder: null,
    origin: 'family',
    task: '',
    tab: 'scores',
    picked: null,
    stages: {},
  },
  keep: {
    showing: 'tab or latest',
    choices: 'whole',
    family: 'whole',
    folder: 'whole',
    origin: 'tab or latest',
    task: 'tab',
    tab: 'tab',
    picked: 'tab',
  },
});

export function pick(picked: Picked | null): void {
  useEvaluate.setState({ picked });
}
