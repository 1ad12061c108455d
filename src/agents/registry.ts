import { fail, ok, type Result } from '../contract/result.ts';
import type { Agent } from './agent.ts';
import { bayesian, safeBayesian } from './bayesian.ts';
import { hypercube, randomSearch } from './designs.ts';
import { greedy } from './greedy.ts';
import { random } from './random.ts';
import { scripted } from './scripted.ts';

export const AGENTS: readonly Agent[] = [scripted, random, randomSearch, hypercube, greedy, bayesian, safeBayesian];

export function findAgent(name: string): Result<Agent> {
  const agent = AGENTS.find((entry) => entry.name === name);
  const names = AGENTS.map((entry) => entry.name).join(', ');
  return agent ? ok(agent) : fail(`No agent is called "${name}". The built-in agents are ${names}.`);
}
