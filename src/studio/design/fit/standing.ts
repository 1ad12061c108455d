// Whether the last fit still holds for the world and the entries as they are now.
import { shallow } from 'zustand/shallow';
import type { Outcome, Setup, Survey } from '../../../worker/fit.ts';

export interface LastFit {
  readonly setup: Setup;
  readonly outcome: Outcome;
}

interface Standing {
  /** With only the ticks of laws that the world still offers, in its order. */
  readonly setup: Setup;
  readonly outcome?: Outcome;
  readonly applied: boolean;
  /** What must be entered before a fit can start. */
  readonly lacking: string | null;
}

/** The world's text holds seven digits. */
function isApplied({ values }: Outcome, { laws }: Survey): boolean {
  return values.every(({ path, value }) =>
    laws.some((law) => law.path === path && Math.abs(law.value - value) <= 1e-6 * Math.abs(value)),
  );
}

function isSame({ paths: a, ...one }: Setup, { paths: b, ...other }: Setup): boolean {
  return shallow(a, b) && shallow(one, other);
}

export function standingOf(wanted: Setup, survey: Survey | undefined, last: LastFit | null): Standing {
  const paths = survey?.laws.map(({ path }) => path).filter((path) => wanted.paths.includes(path)) ?? [];
  const setup = { ...wanted, paths };
  const lacking = !survey?.table?.ok ? 'A fit needs a table.' : paths.length === 0 ? 'Tick the laws to fit.' : null;
  if (!last || last.outcome.basis !== survey?.basis || !isSame(last.setup, setup))
    return { setup, applied: false, lacking };
  return { setup, outcome: last.outcome, applied: isApplied(last.outcome, survey), lacking };
}
