import type { Ledger } from '../../contract/reply.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { type StateSummary, summarize } from '../record.ts';
import type { Run } from '../run.ts';
import { rounded } from './answer.ts';

export interface Moment extends StateSummary {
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

const COMMON: Readonly<Record<string, Quantity>> = {
  time_s: { label: 'the clock', unit: 's', read: (now) => now.time_s },
  temperature_K: { label: 'the temperature', unit: 'K', read: (now) => now.temperature_K },
  peak_temperature_K: { label: 'the peak temperature', unit: 'K', read: (now) => now.peak_K },
  pressure_kPa: { label: 'the pressure', unit: 'kPa', read: (now) => now.pressure_Pa / 1000 },
  volume_mL: { label: 'the volume of liquid', unit: 'mL', read: (now) => 1000 * now.volume_L },
  cost: { label: 'the cost', unit: '', read: (now) => now.ledger.cost },
  attempts: { label: 'the count of attempts', unit: '', read: (now) => now.ledger.attempts },
};

/** What a question may ask about in this world, by name. */
export function quantitiesOf({ species }: CompiledWorld): Readonly<Record<string, Quantity>> {
  const amounts = species.map(({ id }): [string, Quantity] => [
    `mmol.${id}`,
    { label: `the amount of ${id}`, unit: 'mmol', read: (now) => 1000 * now.batch_mol[id] },
  ]);
  return { ...COMMON, ...Object.fromEntries(amounts) };
}

export function withUnit(value: number, { unit }: Quantity): string {
  return `${rounded(value)} ${unit}`.trim();
}

/** The run just before and just after its last step. */
export function aroundLastStep(run: Run): { readonly before: Moment; readonly after: Moment } {
  const { scenario, state, before, after, outcome } = run.inspect(run.records.length);
  const peak_K = Math.max(before.temperature_K, after.temperature_K, outcome.candidate?.peak_K ?? 0);
  return {
    before: { ...summarize(scenario, before), ledger: state.ledger, peak_K: before.temperature_K },
    after: { ...summarize(scenario, after), ledger: outcome.next.ledger, peak_K },
  };
}
