// A protocol saved on Run is also a step of the document's history, which Design undoes without showing protocols.
import type { Json } from '../../contract/json.ts';
import { useRoute } from '../app/route.ts';
import { useDocument } from '../document/store.ts';
import { toast } from '../ui/toast.tsx';
import { useStoredRun } from './store.ts';
import { withBranch } from './work.ts';

/** Call it just after the save. If Design goes back to the text `before`, says so and keeps the steps as a branch. */
export function watchSave(name: string, actions: readonly Json[], before: string): void {
  const saved = useDocument.getState();
  const stop = useDocument.subscribe((now, last) => {
    if (now.opened !== saved.opened) return stop();
    if (last.text !== saved.text || now.text !== before || before === saved.text) return;
    if (useRoute.getState().screen !== 'design') return;
    useStoredRun.setState(({ steps }) => ({ steps: { ...steps, branches: withBranch(steps.branches, { actions }) } }));
    toast(`Undid the saving of the protocol “${name}”. Its steps are kept on Run, as a branch.`);
  });
}
