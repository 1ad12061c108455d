import { bottleKey, vesselKey } from '../../../plant/sheet-layout.ts';
import type { Command, CommandGroups } from '../../commands.ts';
import type { Model } from '../../model.ts';
import { select } from '../../selection.ts';
import { setView } from '../../view.ts';
import { objectAt } from '../graph.ts';
import type { CanvasActions } from '../use-actions.ts';
import { lineKey, MAIN, sourcesOf } from './plant.ts';

/** Where a line from a bottle, a vessel or an outlet can end. */
export function lineCommands({ graph }: Model, actions: CanvasActions, from: string): CommandGroups {
  const ends = graph.plant?.vessels.map(({ name }) => name) ?? [MAIN];
  return {
    Vessels: ends
      .filter((to) => to !== from)
      .map((to) => ({ title: `To ${to}`, run: () => actions.drawLine({ from, to }) })),
  };
}

export function plantCommands({ document, graph, hasPlants }: Model, actions: CanvasActions): CommandGroups {
  if (!hasPlants) return {};
  const { plant } = graph;
  const sources = plant ? sourcesOf(plant) : Object.keys(objectAt(document, 'shelf')).map(bottleKey);
  const choosing = (title: string, nodes: string[], wires: string[]): Command => ({
    title: `Select the ${title}`,
    run: () => select(graph, { nodes, wires }),
  });
  return {
    'Vessels and lines': [
      { title: 'Add a vessel', keys: 'V', run: () => actions.addVessel() },
      ...sources.map((from) => ({
        title: `Draw a line from ${from}`,
        run: () => setView({ picker: { type: 'line', from } }),
      })),
      ...(plant?.vessels ?? []).map(({ name }) => choosing(`vessel ${name}`, [vesselKey(name)], [])),
      ...(plant?.lines ?? []).map(({ name }) => choosing(`line ${name}`, [], [lineKey(name)])),
    ],
  };
}
