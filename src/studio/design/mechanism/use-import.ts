import { edit } from '../../document/edit.ts';
import { undo } from '../../document/store.ts';
import { kernel } from '../../kernel-client/client.ts';
import { messageOf, toast } from '../../ui/index.ts';
import { insert } from '../canvas/gestures.ts';
import { useModel } from '../model.ts';
import { setView } from '../view.ts';
import { replaceMechanism } from './changes.ts';
import { MECHANISM_KIND } from './place.ts';

/** Returns a function that makes a mechanism file the world's mechanism, adding the component if there is none. */
export function useMechanismImport(): (name: string, file: Blob) => void {
  const model = useModel();
  const bringIn = async (name: string, file: Blob): Promise<void> => {
    const mechanism = await kernel.design.mechanism(file);
    if (!mechanism.ok) return toast(`${name} was not used. ${mechanism.reason}`, { tone: 'danger' });
    if (!model.readable) return toast(`${name} was not used. Mend the world's text first.`, { tone: 'danger' });
    const present = model.graph.nodes.some(({ id }) => id === MECHANISM_KIND);
    const part = { kind: MECHANISM_KIND, component: { kind: MECHANISM_KIND } };
    edit([
      ...(present ? [] : insert(model, { parts: [part], wires: [] })),
      ...replaceMechanism(model, mechanism.value),
    ]);
    setView({ selection: { nodes: [MECHANISM_KIND], wires: [] }, tab: 'inspector' });
    return toast(`The mechanism is now that of ${name}. Check the roles of its species.`, {
      tone: 'ok',
      action: { label: 'Undo', run: undo },
    });
  };
  return (name, file) => void bringIn(name, file).catch((error) => toast(messageOf(error), { tone: 'danger' }));
}
