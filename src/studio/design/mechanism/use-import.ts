import { remarkText } from '../../../formats/mechanism-remarks.ts';
import { edit } from '../../document/edit.ts';
import { undo, useDocument } from '../../document/store.ts';
import { kernel } from '../../kernel-client/client.ts';
import { messageOf, toast } from '../../ui/index.ts';
import { insert } from '../canvas/gestures.ts';
import { objectAt } from '../canvas/graph.ts';
import { drawingIn, editsIn } from '../canvas/plant/inside.ts';
import { idIn } from '../canvas/plant/plant.ts';
import { useModel } from '../model.ts';
import { setView, showing } from '../view.ts';
import { replaceMechanism } from './changes.ts';
import { useImported } from './ImportNotes.tsx';
import { MECHANISM_KIND } from './place.ts';

/** Returns a function that makes a mechanism file the world's mechanism, adding the component if there is none. */
export function useMechanismImport(): (name: string, file: Blob) => void {
  const model = useModel();
  const bringIn = async (name: string, file: Blob): Promise<void> => {
    const mechanism = await kernel.design.mechanism(file, model.hasSubstances ? model.substances : undefined);
    if (!mechanism.ok) return toast(`${name} was not used. ${mechanism.reason}`, { tone: 'danger' });
    if (!model.readable) return toast(`${name} was not used. Mend the world's text first.`, { tone: 'danger' });
    const present = model.graph.nodes.find(({ kind }) => kind === MECHANISM_KIND);
    const vessel = model.graph.plant?.vessels[0];
    const part = { kind: MECHANISM_KIND, component: { kind: MECHANISM_KIND } };
    const textBefore = useDocument.getState().text;
    edit([
      ...(present ? [] : editsIn(vessel, insert(drawingIn(model, vessel), { parts: [part], wires: [] }))),
      ...replaceMechanism(model, mechanism.value),
    ]);
    setView({
      selection: { nodes: [present?.id ?? idIn(vessel, MECHANISM_KIND)], wires: [] },
      ...showing('inspector'),
    });
    const reactions = Object.keys(objectAt(mechanism.value, 'reactions'));
    useImported.setState({ notes: mechanism.warnings.map(remarkText), reactions, textBefore });
    const title = mechanism.name ? `, ${mechanism.name}` : '';
    const notes = mechanism.warnings.length > 0 ? ', and the notes above its table' : '';
    return toast(`${name} now gives the mechanism${title}. Check the roles of its species${notes}.`, {
      tone: 'ok',
      action: { label: 'Undo', run: undo },
    });
  };
  return (name, file) => void bringIn(name, file).catch((error) => toast(messageOf(error), { tone: 'danger' }));
}
