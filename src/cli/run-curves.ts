import { type Cell, csvRows } from '../formats/csv.ts';
import { CURVE_COLUMNS } from '../formats/file-kind.ts';
import type { Inspection } from '../study/episode.ts';
import { type CurvePoint, curveOf } from '../study/state-view.ts';
import { WholeFile } from './output/sinks.ts';

function headerOf({ mol, solid_mol }: CurvePoint): string[] {
  const amounts = Object.entries({ mol, solid_mol }).flatMap(([part, byId]) =>
    Object.keys(byId).map((id) => `${part}.${id}`),
  );
  return [...CURVE_COLUMNS, ...amounts];
}

function rowOf({ state, outcome }: Inspection, point: CurvePoint): Cell[] {
  const { time_s, vessel, temperature_K, volume_L, mol, solid_mol } = point;
  const place = [time_s, outcome.next.ledger.attempts, state.experiment.index, vessel];
  return [...place, temperature_K, volume_L, ...Object.values(mol), ...Object.values(solid_mol)];
}

/** One row for each vessel and moment. It is written step by step, so a long run takes no more memory. */
export function writeCurves(path: string, inspections: Iterable<Inspection>): void {
  const file = new WholeFile(path, 'curves');
  let begun = false;
  for (const inspection of inspections) {
    const points = curveOf(inspection);
    if (!begun) file.write(csvRows([headerOf(points[0])]));
    begun = true;
    file.write(csvRows(points.map((point) => rowOf(inspection, point))));
  }
  file.close();
}
