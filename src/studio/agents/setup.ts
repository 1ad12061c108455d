// From the choices on the screen to the runs that they ask for.
import type { Json } from '../../contract/json.ts';
import type { AgentSpec, Feedback, Law, Setting, Variant } from '../../worker/agents.ts';

export type NumberLaw = Extract<Law, { type: 'number' }>;

export interface LawChoice {
  readonly path: string;
  readonly value: Json;
}

export type Mode = 'watch' | 'compare';

export interface Choices {
  readonly agent: string;
  readonly seed: number;
  readonly protocol: string | null;
  readonly rivals: readonly string[];
  readonly seeds: number;
  readonly across: 'seeds' | 'splits' | 'fork';
  readonly feedback: Feedback | null;
  readonly changeProbability: number;
  /** Null until the user chooses one. */
  readonly law: LawChoice | null;
}

export interface Setup extends Choices {
  readonly mode: Mode;
}

export const FIRST_CHOICES: Choices = {
  agent: 'bayesian',
  seed: 0,
  protocol: null,
  rivals: ['random-search', 'greedy', 'bayesian'],
  seeds: 10,
  across: 'seeds',
  feedback: null,
  changeProbability: 0,
  law: null,
};

export const MOST_SEEDS = 200;

/** The runs of one agent on one world. */
export interface Arm {
  readonly agent: string;
  /** The agent's place in the registry, which fixes its colour. */
  readonly index: number;
  /** Which of the two worlds, if there are two. */
  readonly world: string | null;
  readonly second: boolean;
  /** Its run on seed 0. */
  readonly spec: AgentSpec;
  readonly seeds: number;
}

export function numberLaws({ laws }: Setting): NumberLaw[] {
  return laws.filter((law) => law.type === 'number');
}

/** A value far enough from the law's own to be felt: a third of it, or else one inside its bounds. */
export function changed({ path, value, min, max, integer }: NumberLaw): LawChoice {
  const next =
    [value / 3, value * 3, value + 1, (value + max) / 2, min].find((n) => n >= min && n <= max && n !== value) ?? value;
  return { path, value: integer ? Math.round(next) : Number(next.toPrecision(3)) };
}

/** The user's law, or until there is one the first rate constant or the first law. */
function lawOf(setup: Setup, setting: Setting): LawChoice | null {
  const laws = numberLaws(setting);
  const first =
    laws.find(({ path }) => path.endsWith('.target.A')) ?? laws.find(({ path }) => path.endsWith('.A')) ?? laws[0];
  return setup.law ?? (first ? changed(first) : null);
}

/** The choices that hold on this world. A student is shown no law, and one experiment has no mid-campaign. */
export function inForce(setup: Setup, setting: Setting, student: boolean): Setup {
  const law = student ? null : lawOf(setup, setting);
  const across = setup.across === 'fork' && !law ? 'seeds' : setup.across;
  const forked = setup.mode === 'compare' && across === 'fork';
  const mayChange = law && !forked && setting.card.task.episode_mode === 'campaign';
  const scripted = setup.mode === 'watch' ? setup.agent === 'scripted' : setup.rivals.includes('scripted');
  return {
    ...setup,
    law,
    across,
    protocol: setting.protocols.find((name) => scripted && name === setup.protocol) ?? null,
    changeProbability: mayChange ? setup.changeProbability : 0,
  };
}

export function specOf(worldText: string, setup: Setup): AgentSpec {
  const { agent, seed, protocol, feedback, law, changeProbability: probability } = setup;
  const change = law && probability > 0 ? { ...law, probability } : null;
  return { worldText, variant: 'open', agent, seed, protocol, feedback, change };
}

function worldsOf({ across, law }: Setup): (readonly [string | null, Variant])[] {
  if (across === 'splits')
    return [
      ['public', 'public'],
      ['private', 'private'],
    ];
  return across === 'fork' && law
    ? [
        ['parent', 'open'],
        ['child', law],
      ]
    : [[null, 'open']];
}

export function armsOf(worldText: string, setup: Setup, { agents }: Setting): Arm[] {
  const common = specOf(worldText, setup);
  return agents.flatMap(({ name, label }, index) =>
    (setup.rivals.includes(name) ? worldsOf(setup) : []).map(([world, variant], i) => ({
      agent: label,
      index,
      world,
      second: i > 0,
      spec: { ...common, variant, agent: name, seed: 0 },
      seeds: setup.seeds,
    })),
  );
}

export function specsOf({ spec, seeds }: Arm): AgentSpec[] {
  return Array.from({ length: seeds }, (_, seed) => ({ ...spec, seed }));
}

export function armName({ agent, world }: Arm): string {
  return world ? `${agent}, ${world}` : agent;
}

export function sameRuns(some: readonly Arm[], others: readonly Arm[]): boolean {
  const [a, b] = [some, others].map((arms) => JSON.stringify(arms.map(({ spec, seeds }) => [spec, seeds])));
  return a === b;
}
