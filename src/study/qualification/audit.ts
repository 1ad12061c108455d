// Follows the vessel through a run and checks, apart from the runtime's own invariants, that nothing is lost or made.
import { valueAt } from '../../contract/json.ts';
import { GATES } from '../../contract/reply.ts';
import { type Stream, solventVolume } from '../../kernel/model/stream.ts';
import { LIQUID_PROPERTIES, type Species } from '../../kernel/model/substances.ts';
import { AMBIENT_K, heatCapacity, type Vessel } from '../../kernel/model/vessel.ts';
import { sum } from '../../kernel/numerics/math.ts';
import { transact } from '../../kernel/runtime/transaction.ts';
import type { StepRecord } from '../record.ts';
import type { Inspection, Run } from '../run.ts';
import { type Fault, near, unless } from './verdict.ts';

type Transition = Pick<Inspection, 'scenario' | 'state' | 'before' | 'after' | 'outcome'>;

function streamsOf({ batch, solid, bench, sampled }: Vessel): Stream[] {
  return [batch, solid, sampled, ...Object.values(bench)];
}

function solutes(species: readonly Species[], streams: readonly Stream[], per: (one: Species) => number): number {
  return sum(streams.flatMap(({ mol }) => mol.map((amount, i) => amount * per(species[i]))));
}

function mass_kg(species: readonly Species[], streams: readonly Stream[]): number {
  const liquids = streams.flatMap(({ liquid_mol }) =>
    liquid_mol.map((n, i) => n * LIQUID_PROPERTIES[i].molarMass_kg_mol),
  );
  return solutes(species, streams, (one) => one.molarMass_kg_mol) + sum(liquids);
}

/** A check's name, what was found, what was due, the absolute tolerance and the quantity in words. */
type Balance = [check: string, found: number, due: number, tolerance: number, what: string];

function balances({ scenario: { species }, state, before, after, outcome }: Transition): Balance[] {
  const streams = streamsOf(after);
  const drawn = (unit: string): number =>
    sum(
      Object.entries(outcome.next.ledger.stocks)
        .filter(([stock]) => stock.endsWith(unit))
        .map(([stock, used]) => used - (state.ledger.stocks[stock] ?? 0)),
    );
  const poured_L = solventVolume(after.charged) - solventVolume(before.charged);
  const added_kg = mass_kg(species, [after.charged]) - mass_kg(species, [before.charged]);
  const heats_J: number[] = Object.values(after.heat);
  const charge = (of: readonly Stream[]): number => solutes(species, of, (one) => one.charge);
  const found: Balance[] = [
    ['units', poured_L, drawn('_L'), 1e-12, 'L of liquid came in'],
    ['material balance', mass_kg(species, streams), mass_kg(species, [after.charged]), 1e-8, 'kg are accounted for'],
    ['charge balance', charge(streams), charge([after.charged]), 1e-8, 'mol of charge are accounted for'],
    [
      'phase balance',
      sum(streams.map(solventVolume)),
      solventVolume(after.charged),
      1e-8,
      'L of liquid lie in all the phases',
    ],
    [
      'energy balance',
      heatCapacity(after) * (after.temperature_K - AMBIENT_K),
      sum(heats_J),
      1e-3 + 1e-6 * sum(heats_J.map(Math.abs)),
      'J of sensible heat are held',
    ],
  ];
  if (drawn('') === 0) found.push(['material balance', added_kg, 0, 0, 'kg came in, with no stock drawn']);
  if (drawn('_g') > 0) found.push(['units', added_kg * 1000, drawn('_g'), 1e-9, 'g of solid came in']);
  return found;
}

function stepFaults(record: StepRecord, transition: Transition): Fault[] {
  const { scenario, before, after, outcome } = transition;
  const { step, environment_outcome: recorded } = record;
  const streams = streamsOf(after);
  const ids = scenario.species.map(({ id }) => id);
  const committed = recorded.transaction_status === 'committed';
  const events = committed ? (outcome.candidate?.events ?? []) : [];
  return [
    ...unless(
      streams.every(({ mol }) => mol.length === ids.length) &&
        ids.every((id, i) => valueAt(recorded.state.batch_mol, [id]) === after.batch.mol[i] + after.solid.mol[i]),
      'material identity',
      "The streams or the record do not list the world's species.",
      step,
    ),
    ...unless(
      streams.every(({ mol, liquid_mol }) => [...mol, ...liquid_mol].every((amount) => amount >= -1e-9)),
      'non-negativity',
      'A stream holds a negative amount, or one that is no number.',
      step,
    ),
    ...balances(transition).flatMap(([check, found, due, tolerance, what]) =>
      unless(near(found, due, tolerance), check, `${found} ${what}, and ${due} were due.`, step),
    ),
    ...unless(
      scenario.edition.hashState(after) === recorded.state_hash,
      'state identity',
      'The state is not the recorded one.',
      step,
    ),
    ...unless(
      `${events}` === `${recorded.events}` && committed === (recorded.receipt.passed.length === GATES.length),
      'events',
      "The record's events or gates are not those of the step.",
      step,
    ),
    ...unless(committed || after === before, 'atomicity', 'The action did not commit, yet the state changed.', step),
  ];
}

/** For a run with no interventions. */
export function auditFaults({ records, start }: Run): Fault[] {
  const { scenario } = start;
  let { state } = start;
  return records.flatMap((record) => {
    const outcome = transact(scenario, state, record.action);
    const faults = stepFaults(record, { scenario, state, before: state.vessel, after: outcome.vessel, outcome });
    state = outcome.next;
    return faults;
  });
}
