import { InvalidArgumentError } from 'commander';
import { wholeNumber } from './io.ts';

const MOST_SEEDS = 1_000_000;

export function seedList(text: string): number[] {
  const spans = text.split(',').map((part) =>
    part
      .trim()
      .split(/\s*[-–]\s*/)
      .map(wholeNumber),
  );
  if (spans.some(([low, high = low, extra]) => high < low || extra !== undefined))
    throw new InvalidArgumentError('Give seeds as 0-99 or 1,4,7-9.');
  if (spans.reduce((count, [low, high = low]) => count + high - low + 1, 0) > MOST_SEEDS) {
    throw new InvalidArgumentError(`The limit is ${MOST_SEEDS} seeds.`);
  }
  return [...new Set(spans.flatMap(([low, high = low]) => Array.from({ length: high - low + 1 }, (_, i) => low + i)))];
}
