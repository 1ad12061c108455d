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

/** Reacting tanks in series and a product tank, which are filled, set flowing and left for an hour, minute by minute. */
export function cascadeWorld(vessels: number) {
  const tanks = Array.from({ length: vessels - 1 }, (_, i) => `tank${i}`);
  const route = ['shelf.feed', ...tanks, 'product'];
  const lines = Object.fromEntries(route.slice(1).map((to, i) => [`to_${to}`, { from: route[i], to }]));
  const product = { capacity_L: 0.5, components: [{ kind: 'reaction' }, { kind: 'observation' }] };
  return {
    schema_version: 'chemworld-studio-world-2',
    composition_id: 'cascade',
    shelf: { water: {}, feed: { solvent: 'water', solutes: { A: 0.1 } } },
    vessels: { ...Object.fromEntries(tanks.map((name) => [name, {}])), product },
    lines,
    task: { budget: 200 },
    laws: {
      substances: { A: { formula: 'C2H4', role: 'reactant' }, P: { formula: 'C2H4', role: 'product' } },
      reaction: { reactions: { main: { equation: 'A => P', A: 0.004, Ea_J_mol: 0, dH_J_mol: -4e4 } } },
    },
    protocols: {
      main: [
        ...tanks.map((vessel) => ({ operation: 'pour', vessel, bottle: 'water', volume_L: 0.02 })),
        ...Object.keys(lines).map((line) => ({ operation: 'set_pump', line, flow_rate_mL_min: 5 })),
        ...Array(60).fill({ operation: 'wait', duration_s: 60 }),
      ],
    },
  };
}
