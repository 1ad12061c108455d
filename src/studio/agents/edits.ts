// What the user changes on the screen, and Ctrl+Z takes back.
import { screenHistory, shareUndo } from '../app/history.ts';
import { useDocument } from '../document/store.ts';
import { openBundledWorld } from '../library/session.ts';
import { type FamilyChoices, useEvaluate } from './evaluate/store.ts';
import { watchJob } from './jobs.ts';
import { type Choices, FIRST_CHOICES } from './setup.ts';
import { type AgentsState, showMode, useAgents } from './store.ts';

type Undoable = Pick<AgentsState, 'choices' | 'decisions'>;

const A_CAMPAIGN = 'reaction-optimization-standard';
const OF_COMPARISONS = ['rivals', 'seeds', 'across'];

function write(state: Undoable): void {
  watchJob.cancel();
  useAgents.setState(state);
}

const history = screenHistory('agents', useAgents, ({ choices, decisions }) => ({ choices, decisions }), write);

const familyHistory = screenHistory(
  'agents',
  useEvaluate,
  ({ choices }) => choices,
  (choices) => useEvaluate.setState({ choices }),
);

shareUndo('agents', () => (useEvaluate.getState().showing ? familyHistory : history));

export function setUpFamily(changes: Partial<FamilyChoices>): void {
  familyHistory.record();
  useEvaluate.setState(({ choices }) => ({ choices: { ...choices, ...changes } }));
}

useDocument.subscribe((now, before) => {
  if (now.opened === before.opened && now.text !== before.text) watchJob.cancel();
});

export function restart(): void {
  history.record();
  write({ choices: useAgents.getState().choices, decisions: 0 });
}

/** Another agent, seed or condition is another run, so the watched one starts again. */
export function setUp(changes: Partial<Choices>): void {
  const { choices, decisions } = useAgents.getState();
  const sameRun = Object.keys(changes).every((key) => OF_COMPARISONS.includes(key));
  history.record();
  write({ choices: { ...choices, ...changes }, decisions: sameRun ? decisions : 0 });
}

/** Takes along the choices that name nothing of this world, unless the campaign has a set-up of its own. */
export async function openCampaign(): Promise<void> {
  const before = useAgents.getState();
  await openBundledWorld(A_CAMPAIGN);
  const { choices, decisions } = useAgents.getState();
  if (choices !== FIRST_CHOICES || decisions > 0) return;
  write({ choices: { ...before.choices, law: null, protocol: null, changeProbability: 0 }, decisions });
  showMode(before.mode);
}
