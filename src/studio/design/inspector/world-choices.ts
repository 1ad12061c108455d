// The lists whose choices come from the world, and not from its schema alone.
import type { JsonPath } from '../../../contract/json.ts';
import { listAt } from '../canvas/graph.ts';
import type { Model } from '../model.ts';
import type { Shape } from '../schema.ts';
import { textOf } from './values.ts';

const CALIBRATED = 'calibrated';
const LISTS_OF_READINGS: readonly unknown[] = ['metrics', 'channels'];

export function withWorldChoices(
  shape: Shape,
  at: JsonPath,
  { graph, substances }: Pick<Model, 'graph' | 'substances'>,
): Shape {
  if (at.at(-1) === CALIBRATED)
    return { type: 'choices', choices: Object.keys(substances).sort(), noneByDefault: true };
  if (shape.type !== 'choices' || !LISTS_OF_READINGS.includes(at.at(-1))) return shape;
  const calibrated = graph.nodes.flatMap(({ parameters }) => listAt(parameters, CALIBRATED));
  return { ...shape, choices: [...shape.choices, ...calibrated.map((id) => `${textOf(id)}_mol_L`)] };
}
