import type { Ledger } from '../../contract/reply.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import type { Instance } from '../../kernel/model/context.ts';
import type { Vessel } from '../../kernel/model/vessel.ts';
import { quantitiesIn, stateQuantities } from '../quantities.ts';
import type { Run } from '../run.ts';
import { rounded } from './answer.ts';

export interface Moment {
  readonly scenario: Instance;
  readonly vessel: Vessel;
  readonly ledger: Ledger;
  /** The hottest that the step's candidate got, whether or not it was kept. */
  readonly peak_K: number;
}

export interface Quantity {
  /** As it stands in a sentence. */
  readonly label: string;
  readonly unit: string;
  read(moment: Moment): number;
}

const OF_THE_RUN: Readonly<Record<string, Quantity>> = {
  peak_temperature_K: { label: 'the peak temperature', unit: 'K', read: (now) => now.peak_K },
  cost: { label: 'the cost', unit: '', read: (now) => now.ledger.cost },
  attempts: { label: 'the count of attempts', unit: '', read: (now) => now.ledger.attempts },
};

/** What a question may ask about in this world, by name. A name without a vessel is that of the assayed one. */
export function quantitiesOf(world: CompiledWorld): Readonly<Record<string, Quantity>> {
  const assayed = world.vessels
    .filter(({ name }) => name === world.assayVessel)
    .flatMap((vessel) => quantitiesIn(vessel, world));
  const quantities = { ...OF_THE_RUN };
  for (const { everyday, read } of [...assayed, ...stateQuantities(world)]) {
    const { name, words: label, unit, convert = (value) => value } = everyday;
    quantities[name] ??= { label, unit, read: ({ scenario, vessel }) => convert(read(scenario, vessel)) };
  }
  return quantities;
}

export function withUnit(value: number, { unit }: Quantity): string {
  return `${rounded(value)} ${unit}`.trim();
}

/** The run just before and just after its last step. */
export function aroundLastStep(run: Run): { readonly before: Moment; readonly after: Moment } {
  const { scenario, state, before, after, outcome } = run.inspect(run.records.length);
  const peak_K = Math.max(before.temperature_K, after.temperature_K, outcome.candidate?.peak_K ?? 0);
  return {
    before: { scenario, vessel: before, ledger: state.ledger, peak_K: before.temperature_K },
    after: { scenario, vessel: after, ledger: outcome.next.ledger, peak_K },
  };
}
