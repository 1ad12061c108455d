import { readFileSync } from 'node:fs';

export function quantile(values: number[], share: number) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

/** The median of `count` measurements, after `warmUp` that are thrown away. */
export async function median(count: number, measure: (round: number) => number | Promise<number>, warmUp = 1) {
  const values: number[] = [];
  for (let round = 0; round < warmUp + count; round++) values.push(await measure(round));
  return quantile(values.slice(warmUp), 0.5);
}

export function report(figure: string, value: number, unit: string, target = '') {
  console.log(`${figure.padEnd(62)}${`${Number(value.toPrecision(3))} ${unit}`.padEnd(16)}${target}`);
}

/** The standard optimization task as a campaign whose one protocol repeats the reference experiment. */
export function longWorld(steps: number) {
  const world = JSON.parse(readFileSync('worlds/tasks/reaction-optimization-standard.json', 'utf8'));
  const { reference } = world.protocols;
  const long = Array.from({ length: steps }, (_, i) => reference[i % reference.length]);
  return { ...world, task: { ...world.task, budget: steps }, protocols: { long } };
}
