import { type FitViewOptions, useReactFlow } from '@xyflow/react';
import type { Edit } from '../../../formats/edit.ts';
import type { Wire } from '../../../worker/design.ts';
import { edit } from '../../document/edit.ts';
import { toast } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import { select } from '../selection.ts';
import { NOTHING, setView, useView } from '../view.ts';
import { fragmentOfText, textOfFragment } from './clipboard.ts';
import { connect, type Fragment, fragmentOf, insert, place, remove } from './gestures.ts';
import type { Point } from './graph.ts';
import { automaticLayout } from './layout.ts';

export const FIT: FitViewOptions = { padding: '30px', maxZoom: 1 };

export interface CanvasActions {
  /** Adds a component, or selects the one of that kind that is there. */
  add(kind: string, position?: Point, wire?: Wire): void;
  connect(wire: Wire, replacedId?: string): void;
  removeSelected(): void;
  selectAll(): void;
  /** The selection as text for the clipboard, if it holds a component. */
  copy(): string | undefined;
  /** False if the text is not copied components. */
  paste(text: string): boolean;
  /** Applies a problem's fix, unless it was made for older text. */
  mend(edits: readonly Edit[]): void;
  arrange(): void;
  fit(): void;
}

/** All that can be done to the canvas, by pointer, key or command alike. */
export function useActions(): CanvasActions {
  const model = useModel();
  const { graph } = model;
  const flow = useReactFlow();
  const fit = (): void => void flow.fitView(FIT);
  const apply = (edits: readonly Edit[]): void => {
    if (model.readable) edit(edits);
    else toast('Mend the text first: the canvas shows the last graph that could be read.');
  };
  const bring = (fragment: Fragment): void => {
    apply(insert(model, fragment));
    setView({ selection: { nodes: fragment.parts.map(({ kind }) => kind), wires: [] } });
  };
  const isPresent = (kind: string): boolean => graph.nodes.some(({ id }) => id === kind);

  return {
    add(kind, position, wire) {
      if (isPresent(kind)) {
        select(graph, { nodes: [kind], wires: [] });
        if (position) apply(place(model, new Map([[kind, position]])));
        return;
      }
      bring({ parts: [{ kind, component: { kind }, position }], wires: wire ? [wire] : [] });
      if (!position || wire) fit();
    },
    connect: (wire, replacedId) => apply(connect(model, wire, replacedId)),
    removeSelected() {
      apply(remove(model, useView.getState().selection));
      select(graph, NOTHING);
    },
    selectAll: () => select(graph, { nodes: graph.nodes.map(({ id }) => id), wires: [] }),
    copy() {
      const fragment = fragmentOf(model, useView.getState().selection);
      return fragment.parts.length > 0 ? textOfFragment(fragment) : undefined;
    },
    paste(text) {
      const fragment = fragmentOfText(text);
      if (!fragment) return false;
      const replaced = fragment.parts.map(({ kind }) => kind).filter(isPresent);
      bring(fragment);
      fit();
      if (replaced.length > 0 && model.readable) {
        toast(`A world has one component of each kind, so ${replaced.join(', ')} took the copied settings.`);
      }
      return true;
    },
    mend(edits) {
      if (model.current) edit(edits);
    },
    arrange() {
      apply(place(model, automaticLayout(graph)));
      fit();
    },
    fit,
  };
}
