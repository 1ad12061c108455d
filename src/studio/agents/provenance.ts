// The conditions and warnings that go with a campaign's figures, on the screen and in its exports.
import type { AgentSpec, Circumstances, Evaluation, Watched } from '../../worker/agents.ts';
import { lawCell, type Provenance } from '../charts/provenance.ts';
import type { Results } from './results.ts';
import { armName } from './setup.ts';

type Settings = Provenance['conditions'];

const SPARED: Readonly<Record<NonNullable<Evaluation['spared']>, string>> = {
  by_chance: 'The law does not change: this seed drew no change.',
  one_experiment: 'The law does not change: the campaign has no second experiment.',
};

/** How a run's law change departs from the one that its seed draws for every agent. */
export function changeRemark({ spared, movedFrom, changedAt }: Evaluation): string | null {
  if (spared) return SPARED[spared];
  if (movedFrom === undefined || changedAt === null) return null;
  return `The law changes at experiment ${changedAt + 1}, since this agent ends before the seed’s own point, experiment ${movedFrom + 1}.`;
}

function settingsOf(world: string, { change, protocol }: AgentSpec, met: Circumstances): Settings {
  const { worldId, feedback, law } = met;
  return {
    World: world,
    'World id': worldId.slice(0, 12),
    ...(protocol !== null && { Script: protocol }),
    Feedback: feedback,
    'Chance of a change in mid-campaign': change?.probability ?? 0,
    ...(law && { Law: law.path, 'Old value': lawCell(law.from), 'New value': lawCell(law.to) }),
  };
}

/** That the draw spared this seed is told only at the end, as the agent would learn it. */
export function changeNotice(watched: Watched): string | null {
  return watched.spared === 'by_chance' && !watched.finished ? null : changeRemark(watched);
}

export function watchProvenance(world: string, spec: AgentSpec, watched: Watched): Provenance {
  const { circumstances, changedAt, finished, marks } = watched;
  return {
    conditions: {
      Agent: spec.agent,
      Seed: spec.seed,
      ...settingsOf(world, spec, circumstances),
      ...(changedAt !== null && { 'Law changed at experiment': changedAt + 1 }),
    },
    warnings: [
      changeNotice(watched),
      finished ? null : `The campaign is unfinished, at action ${marks.length}.`,
    ].filter((warning) => warning !== null),
  };
}

export function comparisonProvenance({ world, budget, arms, circumstances, runs }: Results): Provenance {
  // Of a parent and a child, the child comes last and names the law.
  const last = arms.length - 1;
  const all = runs.flat();
  const short = all.filter(({ spared }) => spared === 'one_experiment').length;
  const moved = arms.flatMap((arm, i) => {
    const seeds = runs[i].filter(({ movedFrom }) => movedFrom !== undefined);
    return seeds.length > 0 ? `${armName(arm)} on ${seeds.length} of ${arm.seeds} seeds` : [];
  });
  const [own, child] = [0, last].map((i) => circumstances[i].worldId.slice(0, 12));
  return {
    conditions: {
      Seeds: `0 to ${arms[last].seeds - 1}`,
      Budget: budget,
      Interval: 'Student’s 95%, cut off at 0 and 1',
      ...settingsOf(world, arms[last].spec, circumstances[last]),
      'World id': own,
      ...(arms[last].world === 'child' && { 'Child world id': child }),
    },
    warnings: [
      short > 0 && `In ${short} of ${all.length} runs the law does not change: they have no second experiment.`,
      moved.length > 0 &&
        `The conditions differ: an agent that ends before its seed’s change point meets the change earlier (${moved.join('; ')}).`,
    ].filter((warning) => warning !== false),
  };
}
