// A world's table of measurements, the laws that are ticked, and the last fit.
import type { Outcome, Setup } from '../../../worker/fit.ts';
import { setText, useDocument } from '../../document/store.ts';
import { kernel } from '../../kernel-client/client.ts';
import { defineJob } from '../../kernel-client/jobs.ts';
import { pool } from '../../kernel-client/pool.ts';
import { kept, useOpenWork } from '../../storage/kept.ts';
import { messageOf, toast } from '../../ui/index.ts';
import type { LastFit } from './standing.ts';

interface Fitting {
  /** What the author has entered. The rest is the world's example, or `BLANK`. */
  readonly entered: Partial<Setup>;
  readonly last: LastFit | null;
  readonly open: boolean;
  /** The one that the charts show. */
  readonly experiment: number;
}

export const BLANK: Setup = { table: '', temperature: '', initial: '', weights: 'none', paths: [] };

export const useFitting = kept<Fitting>({
  name: 'design.fit',
  scope: 'world',
  initial: { entered: {}, last: null, open: false, experiment: 0 },
  keep: { entered: 'entries', last: 'whole', open: 'tab', experiment: 'tab' },
});

export function enter(change: Partial<Setup>): void {
  useFitting.setState(({ entered }) => ({ entered: { ...entered, ...change } }));
}

export const fitJob = defineJob({
  name: 'design.fit',
  label: 'Fitting',
  screen: 'design',
  store: useFitting,
  async run(input: { readonly text: string; readonly setup: Setup }, { signal, onProgress, keep }) {
    const [outcome] = await pool.map([input], (worker, { text, setup }) => worker.fit.run(text, setup, onProgress), {
      signal,
    });
    if (!outcome.ok) throw new Error(outcome.reason);
    keep(() => ({ last: { setup: input.setup, outcome: outcome.value } }));
  },
});

/** Shows a table in place of the one that was there. */
export function takeTable(table: string): void {
  const [{ entered }, { world }] = [useFitting.getState(), useOpenWork.getState()];
  enter({ table });
  useFitting.setState({ open: true });
  if (!entered.table?.trim() || entered.table === table || world === null) return;
  const restore = (): void =>
    useFitting.setStateIn(world, (now) => ({ entered: { ...now.entered, table: entered.table } }));
  toast('The table was replaced.', { action: { label: 'Restore', run: restore } });
}

export function takeTableFile(name: string, file: Blob): void {
  kernel.fit.tableIn(file).then(
    (text) => (text.ok ? takeTable(text.value) : toast(`${name} was not used. ${text.reason}`, { tone: 'danger' })),
    (error) => toast(messageOf(error), { tone: 'danger' }),
  );
}

/** Writes the fitted values into the world, as one undo step. */
export async function applyFit({ values }: Outcome): Promise<void> {
  const { text } = useDocument.getState();
  const applied = await kernel.fit.applied(text, values);
  if (!applied.ok) toast(`The fit was not applied. ${applied.reason}`, { tone: 'danger' });
  else if (useDocument.getState().text === text) setText(applied.value);
}
