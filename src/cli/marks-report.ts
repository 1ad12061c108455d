// What `profile` says of a sealed run's answers, assistance and usage.
import { counted } from '../contract/words.ts';
import { NEVER } from '../study/campaign/submission.ts';
import type { ChangeMarks } from '../study/sealed/change.ts';
import type { Marks } from '../study/sealed/marks.ts';
import { brief } from './io.ts';

type Row = readonly unknown[];

function section(title: string, rows: readonly Row[]): Row[] {
  return rows.length > 0 ? [[title], ...rows.map(([name, value]) => [`  ${name}`, value])] : [];
}

function changeInWords(point: number | typeof NEVER, families: readonly string[]): string {
  const when = point === NEVER ? NEVER : `after ${counted(point, 'experiment')}`;
  return [...new Set([when, ...families])].join(', ');
}

function changeRows({
  truth,
  declared,
  detection,
  change_point,
  attribution,
  regret_after_change,
}: ChangeMarks): Row[] {
  if (!declared && truth.change_point === NEVER) return [];
  const claim =
    declared && `${changeInWords(declared.change_point, [declared.family])}, probability ${declared.probability}`;
  return [
    ['True', changeInWords(truth.change_point, truth.families)],
    ['Declared', claim],
    ...Object.entries({ detection, change_point, attribution, regret_after_change }),
  ];
}

export function markRows({ numbers, change, usage }: Marks): Row[] {
  const asked = Object.entries(numbers).map(([name, { answer, truth, tolerance, unit, right }]) => {
    const verdict = answer === null ? 'no answer' : `${brief(answer)}, ${right ? 'right' : 'wrong'}`;
    return [name, `${verdict} (true: ${`${brief(truth)} ± ${brief(tolerance)} ${unit}`.trim()})`];
  });
  return [
    ...section('Numbers asked for', asked),
    ...section('Change of law', changeRows(change)),
    ...section('Usage, as the agent reports it', Object.entries(usage ?? {})),
  ];
}
