import { redo, undo } from '../document/store.ts';
import { messageOf, toast } from '../ui/index.ts';
import { faces, fits, kindOf, type Port, portsIn, portsOf, wireBetween, wireId } from './canvas/graph.ts';
import { plantCommands } from './canvas/plant/commands.ts';
import { drawingIn } from './canvas/plant/inside.ts';
import { currentVessel, idIn } from './canvas/plant/plant.ts';
import type { CanvasActions } from './canvas/use-actions.ts';
import type { Model } from './model.ts';
import { select } from './selection.ts';
import { NOTHING, type Picker, setView, showing, useView } from './view.ts';

export interface Command {
  readonly title: string;
  readonly keys?: string;
  /** Absent for a shortcut that is only listed. */
  readonly run?: () => void;
}

export type CommandGroups = Readonly<Record<string, readonly Command[]>>;

const ON_MAC = /Mac|iP/.test(navigator.platform);
export const MODIFIER = ON_MAC ? '⌘' : 'Ctrl+';

function absentKinds({ kinds, graph }: Model): Model['kinds'] {
  return kinds.filter(({ name }) => !graph.nodes.some(({ id }) => id === name));
}

function wireCommands({ graph }: Model, actions: CanvasActions, port: Port, fitting: boolean): Command[] {
  return portsIn(graph)
    .filter((other) => faces(port, other) && fits(port, other) === fitting)
    .map((other) => wireBetween(port, other))
    .filter((wire) => !graph.wires.some(({ id }) => id === wireId(wire)))
    .map((wire) => ({ title: `Wire ${wire.from} to ${wire.to}`, run: () => actions.connect(wire) }));
}

/** What a port can be wired to: the components in the world, and those that could be added. */
export function portCommands(whole: Model, all: CanvasActions, picker: Picker & { type: 'wire' }): CommandGroups {
  const { port, dropped, vessel } = picker;
  const [model, actions] = [{ ...whole, ...drawingIn(whole, vessel) }, all.within(vessel)];
  const owner = model.positions.get(kindOf(port.address));
  const beside = owner && { x: owner.x + (port.side === 'output' ? 220 : -220), y: owner.y };
  const additions = absentKinds(model).flatMap((card) => {
    const partner = portsOf(card).find((other) => fits(port, other));
    if (!partner) return [];
    return [
      { title: `Add ${card.label}`, run: () => actions.add(card.name, dropped ?? beside, wireBetween(port, partner)) },
    ];
  });
  const present = wireCommands(model, actions, port, true);
  if (dropped) return { 'Components that fit': additions, 'In this world': present };
  return {
    'In this world': present,
    'Components that fit': additions,
    'Ports that do not fit': wireCommands(model, actions, port, false),
  };
}

function reportClipboard(error: unknown): void {
  toast(`The browser withheld the clipboard, so use the keys. ${messageOf(error)}`, { tone: 'warn' });
}

export function allCommands(model: Model, actions: CanvasActions): CommandGroups {
  const { graph, problems } = model;
  const vessel = currentVessel(graph, useView.getState().selection);
  const inner = { ...model, ...drawingIn(model, vessel) };
  const copy = (): void => {
    const text = actions.copy();
    if (text) navigator.clipboard.writeText(text).catch(reportClipboard);
  };
  const fixes = new Map(problems.flatMap(({ fix }) => (fix ? [[fix.title, fix.edits]] : [])));
  return {
    Canvas: [
      { title: 'Automatic layout', keys: 'L', run: actions.arrange },
      { title: 'Show all', keys: 'F', run: actions.fit },
      { title: 'Select all', keys: `${MODIFIER}A`, run: actions.selectAll },
      { title: 'Copy', keys: `${MODIFIER}C`, run: copy },
      {
        title: 'Paste',
        keys: `${MODIFIER}V`,
        run: () => navigator.clipboard.readText().then(actions.paste, reportClipboard),
      },
      { title: 'Delete the selection', keys: 'Delete', run: actions.removeSelected },
      { title: 'Undo', keys: `${MODIFIER}Z`, run: undo },
      { title: 'Redo', keys: `${MODIFIER}Y`, run: redo },
    ],
    'More keys': [
      { title: 'Go to the next wire, component or port', keys: 'Tab' },
      { title: 'Select what has the focus, or wire a port', keys: 'Enter' },
      { title: 'Extend the selection', keys: 'Shift+Enter' },
      { title: 'Move the selection', keys: 'Arrows' },
      ...(model.hasPlants ? [{ title: 'Rename the selected vessel or line', keys: 'F2' }] : []),
      { title: 'Cut', keys: `${MODIFIER}X` },
      { title: 'Zoom', keys: '+ −' },
      { title: 'Take what is typed in a field, or stepped to in a list', keys: 'Enter' },
      { title: 'Drop what is typed in a field', keys: 'Escape' },
      { title: 'Complete a key or a value in the text editor', keys: 'Ctrl+Space' },
      { title: 'Let Tab leave the text editor', keys: ON_MAC ? 'Ctrl+Shift+M' : 'Ctrl+M' },
    ],
    [vessel ? `Components of ${vessel.name}` : 'Components']: [
      ...absentKinds(inner).map(({ name, label }) => ({ title: `Add ${label}`, run: () => actions.add(name) })),
      ...[...new Map(inner.graph.nodes.map((node) => [node.label, idIn(vessel, node.id)]))].map(([label, id]) => ({
        title: `Select ${label}`,
        run: () => select(graph, { nodes: [id], wires: [] }),
      })),
    ],
    Wires: portsIn(inner.graph).flatMap((port) =>
      port.side === 'output' ? wireCommands(inner, actions, port, true) : [],
    ),
    ...plantCommands(model, actions),
    // After the plain commands, since a fix of the same words may do more.
    Fixes: [...fixes].map(([title, edits]) => ({ title: `Fix: ${title}`, run: () => actions.mend(edits) })),
    Format: model.superseded ? [{ title: 'Upgrade to world 2', run: () => setView({ upgrading: true }) }] : [],
    Show: [
      { title: 'Show the task and resources', run: () => setView({ ...showing('inspector'), selection: NOTHING }) },
      { title: 'Show the shelf and the substances', run: () => setView(showing('shelf')) },
      { title: 'Show the text', run: () => setView(showing('text')) },
      { title: 'Show the contract', run: () => setView(showing('contract')) },
    ],
  };
}

/** Every word of the search must stand in the title, in the order typed. */
export function matches(title: string, search: string): boolean {
  let from = 0;
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => {
      const found = title.toLowerCase().indexOf(word, from);
      from = found + word.length;
      return found >= 0;
    });
}
