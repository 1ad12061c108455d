// Marks the numbers that a task asks for, against its laws as the run's seed drew them.
import { valueAt } from '../../contract/json.ts';
import type { Header } from '../../formats/record.ts';
import { asksOf } from '../../kernel/compiler/asks.ts';
import { instantiate } from '../../kernel/compiler/instance.ts';
import { isVesselsOwn, lawKeys } from '../../kernel/compiler/laws.ts';
import { OF_VESSELS } from '../../kernel/compiler/vessel-laws.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';

export interface NumberMark {
  /** Null if none was given, which is not right. */
  readonly answer: number | null;
  readonly truth: number;
  readonly unit: string;
  readonly tolerance: number;
  /** The answer less the truth. */
  readonly error: number | null;
  readonly right: boolean;
}

/** A shared law is read in a vessel that has no value of its own for it. */
function drawnValue(world: CompiledWorld, { seed, seeds }: Header, path: string): number {
  const keys = lawKeys(world, path);
  const [vessel, section, ...at] = keys[0] === OF_VESSELS ? keys.slice(1) : ['', ...keys];
  const [value] = [...instantiate(world, seed, seeds).plant.vessels]
    .filter(([name]) => (vessel ? name === vessel : !isVesselsOwn(world, `${OF_VESSELS}.${name}.${path}`)))
    .flatMap(([, { stages }]) => stages.filter(({ kind }) => kind.name === section))
    .map(({ laws }) => valueAt(laws, at));
  return Number(value);
}

export function numberMarks(
  world: CompiledWorld,
  header: Header,
  answers: Readonly<Record<string, number>> = {},
): Record<string, NumberMark> {
  const marks = asksOf(world).map(([name, { law, tolerance }]): [string, NumberMark] => {
    const answer = Object.hasOwn(answers, name) ? answers[name] : null;
    const truth = drawnValue(world, header, law);
    const unit = world.card.asks?.[name].unit ?? '';
    const error = answer === null ? null : answer - truth;
    return [name, { answer, truth, unit, tolerance, error, right: error !== null && Math.abs(error) <= tolerance }];
  });
  return Object.fromEntries(marks);
}
