// The numbers that a task asks for. Each is the value of a private law, and the card has only its wording and unit.
import { valueAt } from '../../contract/json.ts';
import type { AskCard, TaskCard } from '../../contract/task.ts';
import { listLaws } from './laws.ts';
import { type Ask, asksSchema } from './plant-sections.ts';
import type { Report } from './report.ts';
import type { CompiledWorld } from './world.ts';

const AT = ['task', 'evaluation', 'asks'];

export function asksOf({ document }: CompiledWorld): [name: string, ask: Ask][] {
  const written = valueAt(document, AT);
  return written ? Object.entries(asksSchema.parse(written)) : [];
}

export function askCards(report: Report, world: CompiledWorld): Pick<TaskCard, 'asks'> {
  const asks = asksOf(world);
  if (asks.length === 0) return {};
  const numbers = listLaws(world).filter((law) => law.type === 'number');
  const cards: Record<string, AskCard> = {};
  for (const [name, { question, law: path }] of asks) {
    const law = numbers.find((one) => one.path === path);
    if (law) cards[name] = { question, unit: law.unit };
    else {
      const paths = numbers.map((one) => one.path);
      report.unknownName(
        'invalid_parameter',
        [...AT, name, 'law'],
        `No law that is a number has the path "${path}".`,
        paths,
      );
    }
  }
  return { asks: cards };
}
