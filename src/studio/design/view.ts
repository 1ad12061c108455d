import type { JsonPath } from '../../contract/json.ts';
import type { Point } from '../layout/boxes.ts';
import { kept } from '../storage/kept.ts';
import type { Selection } from './canvas/gestures.ts';
import type { Port } from './canvas/graph.ts';
import type { Vessel } from './canvas/plant/plant.ts';

export type SideTab = 'inspector' | 'shelf' | 'text' | 'contract';

/** A part of the document that the editor should show. */
export interface Spotlight {
  readonly at: JsonPath;
  readonly onKey?: boolean;
  /** The editor takes the focus, with its cursor there. */
  readonly edit?: boolean;
}

export type Picker =
  | { readonly type: 'commands' }
  /** `dropped` is where a wire from the port ended on empty space. */
  | { readonly type: 'wire'; readonly port: Port; readonly dropped?: Point; readonly vessel?: Vessel }
  /** Where a line from this source should end. */
  | { readonly type: 'line'; readonly from: string };

/** What the Design screen shows. None of it is part of the document or its history. */
interface View {
  readonly selection: Selection;
  readonly tab: SideTab;
  /** The one that shows where the window has no room for both. */
  readonly pane: string;
  readonly spotlight: Spotlight | null;
  readonly picker: Picker | null;
  /** The upgrade to the newest format is on offer. */
  readonly upgrading: boolean;
}

export const PANES = ['Graph', 'Details'] as const;

/** Brings a tab of the side panel into view. */
export function showing(tab: SideTab): Pick<View, 'tab' | 'pane'> {
  return { tab, pane: PANES[1] };
}

export const NOTHING: Selection = { nodes: [], wires: [] };

export const useView = kept<View>({
  name: 'design.view',
  scope: 'studio',
  initial: {
    selection: NOTHING,
    tab: 'inspector',
    pane: PANES[0],
    spotlight: null,
    picker: null,
    upgrading: false,
  },
  keep: { selection: 'tab', tab: 'tab', pane: 'tab' },
});
export const setView = useView.setState;
