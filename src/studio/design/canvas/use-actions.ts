import { type FitViewOptions, useReactFlow } from '@xyflow/react';
import type { Edit } from '../../../formats/edit.ts';
import type { Wire } from '../../../worker/design.ts';
import { edit } from '../../document/edit.ts';
import type { Point } from '../../layout/boxes.ts';
import { vesselKey } from '../../plant/sheet-layout.ts';
import { toast } from '../../ui/index.ts';
import { type Model, useModel } from '../model.ts';
import { select } from '../selection.ts';
import { NOTHING, setView, useView } from '../view.ts';
import { fragmentOfText, sectionsOfText, textOfFragment, textOfSections } from './clipboard.ts';
import { connect, type Fragment, fragmentOf, insert, place, remove, type Selection } from './gestures.ts';
import { automaticLayout } from './layout.ts';
import { type PlantActions, plantActions, UNREADABLE } from './plant/actions.ts';
import { copiedVessels, equipmentOf } from './plant/arrivals.ts';
import { drawingIn, editsIn } from './plant/inside.ts';
import { keepMeaning } from './plant/meant.ts';
import { currentVessel, idIn, selectedIn, type Vessel } from './plant/plant.ts';

export const FIT: FitViewOptions = { padding: '30px', maxZoom: 1 };

export interface CanvasActions extends PlantActions {
  /** The same actions, on the components and wires of this vessel and not of the selected one. */
  within(vessel: Vessel | undefined): CanvasActions;
  /** Adds a component, or selects the one of that kind that is there. */
  add(kind: string, position?: Point, wire?: Wire): void;
  connect(wire: Wire, replacedId?: string): void;
  removeSelected(): void;
  selectAll(): void;
  /** The selection as text for the clipboard, if it holds a component or a vessel. */
  copy(): string | undefined;
  /** False if the text is not copied components or vessels. */
  paste(text: string): boolean;
  /** Applies a problem's fix, unless it was made for older text. */
  mend(edits: readonly Edit[]): void;
  arrange(): void;
  fit(): void;
}

function selected(): Selection {
  return useView.getState().selection;
}

function actionsOf(model: Model, fit: () => void, chosen?: Vessel): CanvasActions {
  const { graph, document } = model;
  const { plant } = graph;
  const ofPlant = plantActions(model, fit);
  const vesselNow = (): Vessel | undefined => chosen ?? currentVessel(graph, selected());
  const apply = (edits: readonly Edit[]): void => {
    if (model.readable) edit(edits);
    else toast(UNREADABLE);
  };
  const bring = (fragment: Fragment): void => {
    const vessel = vesselNow();
    const added = new Map(vessel && [[vessel.name, fragment.parts.map(({ kind }) => kind)]]);
    apply([
      ...keepMeaning(document, model.kinds, equipmentOf(document), added),
      ...editsIn(vessel, insert(drawingIn(model, vessel), fragment)),
    ]);
    setView({ selection: { nodes: fragment.parts.map(({ kind }) => idIn(vessel, kind)), wires: [] } });
  };
  const isPresent = (kind: string): boolean => graph.nodes.some(({ id }) => id === idIn(vesselNow(), kind));

  return {
    ...ofPlant,
    within: (vessel) => actionsOf(model, fit, vessel),
    add(kind, position, wire) {
      if (plant?.vessels.length === 0) return ofPlant.addVessel(position, kind);
      if (isPresent(kind)) {
        select(graph, { nodes: [idIn(vesselNow(), kind)], wires: [] });
        if (position && !plant) apply(place(model, new Map([[kind, position]])));
        return;
      }
      bring({ parts: [{ kind, component: { kind }, position }], wires: wire ? [wire] : [] });
      if (!position || wire) fit();
    },
    connect: (wire, replacedId) =>
      apply(editsIn(vesselNow(), connect(drawingIn(model, vesselNow()), wire, replacedId))),
    removeSelected() {
      if (plant) ofPlant.removeFromPlant(plant, selected());
      else apply(remove(model, selected()));
      select(graph, NOTHING);
    },
    selectAll() {
      const nodes = plant ? plant.vessels.map(({ name }) => vesselKey(name)) : graph.nodes.map(({ id }) => id);
      select(graph, { nodes, wires: [] });
    },
    copy() {
      const sections = plant && copiedVessels(document, plant, selected());
      if (sections) return textOfSections(sections);
      const vessel = vesselNow();
      const fragment = fragmentOf(drawingIn(model, vessel), vessel ? selectedIn(vessel, selected()) : selected());
      return fragment.parts.length > 0 ? textOfFragment(fragment) : undefined;
    },
    paste(text) {
      const sections = sectionsOfText(text);
      if (sections?.vessels) {
        ofPlant.bringVessels(sections);
        return true;
      }
      const fragment = fragmentOfText(text);
      if (!fragment) return false;
      const replaced = fragment.parts.map(({ kind }) => kind).filter(isPresent);
      bring(fragment);
      fit();
      if (replaced.length > 0 && model.readable) {
        const holder = plant ? 'vessel' : 'world';
        toast(`A ${holder} has one component of each kind, so ${replaced.join(', ')} took the copied settings.`);
      }
      return true;
    },
    mend(edits) {
      if (model.current) edit(edits);
    },
    arrange() {
      // A plant with no layout stays tidy as it grows, on every screen.
      apply(plant ? [{ at: ['layout'] }] : place(model, automaticLayout(graph)));
      fit();
    },
    fit,
  };
}

/** All that can be done to the canvas, by pointer, key or command alike. */
export function useActions(): CanvasActions {
  const flow = useReactFlow();
  return actionsOf(useModel(), () => void flow.fitView(FIT));
}
