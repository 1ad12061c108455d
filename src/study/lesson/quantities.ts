import type { Ledger } from '../../contract/reply.ts';
import type { StateSummary, VesselSummary } from '../../formats/record.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { summarize } from '../record.ts';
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
  peak_temperature_K: { label: 'the peak temperature', unit: 'K', read: (now) => now.peak_K },
  cost: { label: 'the cost', unit: '', read: (now) => now.ledger.cost },
  attempts: { label: 'the count of attempts', unit: '', read: (now) => now.ledger.attempts },
};

type OfVessel = [name: string, label: string, unit: string, read: (now: VesselSummary) => number];

function ofVessel({ species }: CompiledWorld): OfVessel[] {
  return [
    ['temperature_K', 'the temperature', 'K', (now) => now.temperature_K],
    ['pressure_kPa', 'the pressure', 'kPa', (now) => now.pressure_Pa / 1000],
    ['volume_mL', 'the volume of liquid', 'mL', (now) => 1000 * now.volume_L],
    ...species.map(
      ({ id }): OfVessel => [`mmol.${id}`, `the amount of ${id}`, 'mmol', (now) => 1000 * now.batch_mol[id]],
    ),
  ];
}

/** What a question may ask about in this world, by name. A name without a vessel is that of the assayed one. */
export function quantitiesOf(world: CompiledWorld): Readonly<Record<string, Quantity>> {
  const each = ofVessel(world);
  const plain = each.map(([name, label, unit, read]): [string, Quantity] => [name, { label, unit, read }]);
  const named = (world.vessels.length > 1 ? world.vessels : []).flatMap(({ name: vessel }) => {
    const within = (now: Moment): VesselSummary =>
      vessel === world.assayVessel ? now : (now.vessels?.[vessel] ?? now);
    return each.map(([name, label, unit, read]): [string, Quantity] => [
      `${vessel}.${name}`,
      { label: `${label} in ${vessel}`, unit, read: (now) => read(within(now)) },
    ]);
  });
  return { ...COMMON, ...Object.fromEntries([...plain, ...named]) };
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
