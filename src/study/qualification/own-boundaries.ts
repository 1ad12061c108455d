// The ends of a world's ranges, as far as its contract admits them.
import type { Json } from '../../contract/json.ts';
import { type Admission, admitted } from './admission.ts';
import type { OwnDesign } from './own-design.ts';
import { boundaryPoints, type Coordinate, coordinatesOf, isAxis, type Point, type Workflow } from './space.ts';
import type { CaseRunner } from './unit.ts';

interface Boundary {
  /** The coordinate that is at an end or a level. */
  readonly id: string;
  readonly wanted: Json;
  readonly workflow: Workflow;
  /** What is run. It holds the wanted value unless the contract refuses that. */
  readonly point: Point;
}

/** Each coordinate moves in the first workflow that has it. */
export function boundaries(admission: Admission, workflows: readonly Workflow[]): Boundary[] {
  const found = new Map<string, Boundary>();
  for (const workflow of workflows) {
    for (const coordinate of coordinatesOf([workflow])) {
      const { id } = coordinate;
      for (const { name, point } of boundaryPoints([coordinate], admission.centre).slice(1)) {
        if (found.has(name)) continue;
        found.set(name, { id, wanted: point[id], workflow, point: admitted(admission, workflow, point, id) });
      }
    }
  }
  return [...found.values()];
}

/**
 * A span that the author did not declare is only a guess around the outline. It grows to hold what the ends of other
 * ranges need, and loses what the contract never admits.
 */
export function fitted(runner: CaseRunner, design: OwnDesign): OwnDesign {
  const { base: document, centre, reach, workflows } = design;
  const ends = boundaries({ runner, document, centre, reach }, workflows);
  const spans = new Map(
    [...reach.keys()].map((id) => {
      const values = ends.map(({ point }) => Number(point[id]));
      return [id, { min: Math.min(...values), max: Math.max(...values) }];
    }),
  );
  const fit = (one: Coordinate): Coordinate => {
    const span = spans.get(one.id);
    return isAxis(one) && span && span.min < span.max ? { ...one, ...span } : one;
  };
  return { ...design, workflows: workflows.map((workflow) => (at) => workflow((one) => at(fit(one)))) };
}
