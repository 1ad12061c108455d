// Follows the vessel through a run and checks, apart from the runtime's own invariants, that nothing is lost or made.
import { type Json, valueAt } from '../../contract/json.ts';
import type { StepRecord } from '../../formats/record.ts';
import { vesselsOf } from '../../kernel/model/plant.ts';
import { type Stream, solventVolume } from '../../kernel/model/stream.ts';
import { LIQUID_PROPERTIES, type Species } from '../../kernel/model/substances.ts';
import { AMBIENT_K, type Vessel } from '../../kernel/model/vessel.ts';
import { sum } from '../../kernel/numerics/math.ts';
import { advance, type Inspection, type Position, type Transition, walk } from '../episode.ts';
import type { Run } from '../run.ts';
import { type Fault, near, unless } from './verdict.ts';

type Audited = Pick<Inspection, 'scenario' | 'state' | 'before' | 'after' | 'outcome'>;

function streamsOf(plant: Vessel): Stream[] {
  return vesselsOf(plant).flatMap(({ batch, solid, bench, sampled }) => [
    batch,
    solid,
    sampled,
    ...Object.values(bench),
  ]);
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

function chargedTo(plant: Vessel): Stream[] {
  return vesselsOf(plant).map(({ charged }) => charged);
}

function volume_L(species: readonly Species[], streams: readonly Stream[]): number {
  return solutes(species, streams, (one) => one.volume_L_mol ?? 0) + sum(streams.map(solventVolume));
}

/** What came in is what the ledger says was drawn. A reagent that takes volume is not measured by it. */
function intake({ scenario: { species }, state, before, after, outcome }: Audited): Balance[] {
  const drawn = (unit: string): number =>
    sum(
      Object.entries(outcome.next.ledger.stocks)
        .filter(([stock]) => stock.endsWith(unit))
        .map(([stock, used]) => used - (state.ledger.stocks[stock] ?? 0)),
    );
  const [added_L, added_kg] = [volume_L, mass_kg].map(
    (total) => total(species, chargedTo(after)) - total(species, chargedTo(before)),
  );
  const found: Balance[] = [];
  if (drawn('_L') > 0 || species.every((one) => !one.volume_L_mol))
    found.push(['units', added_L, drawn('_L'), 1e-12, 'L of liquid came in']);
  if (drawn('') === 0) found.push(['material balance', added_kg, 0, 0, 'kg came in, with no stock drawn']);
  if (drawn('_g') > 0) found.push(['units', added_kg * 1000, drawn('_g'), 1e-9, 'g of solid came in']);
  return found;
}

/** A reaction changes the volume, so what is kept of real substances is each element. */
function conservation({ scenario: { species, edition }, after }: Audited): Balance[] {
  const kept = (check: string, total: (of: readonly Stream[]) => number, what: string): Balance => [
    check,
    total(streamsOf(after)),
    total(chargedTo(after)),
    1e-8,
    what,
  ];
  const elements = [...new Set(species.flatMap((one) => Object.keys(one.elements)))].map((element) =>
    kept(
      'element balance',
      (of) => solutes(species, of, (one) => one.elements[element] ?? 0),
      `mol of ${element} are held`,
    ),
  );
  const phases = kept('phase balance', (of) => sum(of.map(solventVolume)), 'L of liquid lie in all the phases');
  return [
    kept('material balance', (of) => mass_kg(species, of), 'kg are accounted for'),
    kept('charge balance', (of) => solutes(species, of, (one) => one.charge), 'mol of charge are accounted for'),
    ...(edition.inertLiquids.length > 0 ? [phases] : elements),
  ];
}

/** From the substances' own table, not from the copy that the vessel carries. */
function capacity_J_K(species: readonly Species[], { wall_J_K, batch, solid }: Vessel): number {
  const liquids = [batch, solid].flatMap(({ liquid_mol }) =>
    liquid_mol.map((n, i) => n * LIQUID_PROPERTIES[i].cp_J_molK),
  );
  return wall_J_K + solutes(species, [batch, solid], (one) => one.cp_J_molK ?? 0) + sum(liquids);
}

function energy(species: readonly Species[], vessel: Vessel): Balance {
  const heats_J: number[] = Object.values(vessel.heat);
  const held_J = capacity_J_K(species, vessel) * (vessel.temperature_K - AMBIENT_K);
  return [
    'energy balance',
    held_J,
    sum(heats_J),
    1e-3 + 1e-6 * sum(heats_J.map(Math.abs)),
    'J of sensible heat are held',
  ];
}

function balances({ environment_outcome: { state } }: StepRecord, audited: Audited): Balance[] {
  const { scenario, after } = audited;
  return [
    ...intake(audited),
    ...conservation(audited),
    ...vesselsOf(after).map((vessel) => energy(scenario.species, vessel)),
    ['units', state.volume_L, volume_L(scenario.species, [after.batch]), 1e-12, 'L are recorded in the vessel'],
  ];
}

function stepFaults(record: StepRecord, audited: Audited): Fault[] {
  const { scenario, before, after, outcome } = audited;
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
    ...balances(record, audited).flatMap(([check, found, due, tolerance, what]) =>
      unless(near(found, due, tolerance), check, `${found} ${what}, and ${due} were due.`, step),
    ),
    ...unless(
      scenario.edition.hashState(after) === recorded.state_hash,
      'state identity',
      'The state is not the recorded one.',
      step,
    ),
    ...unless(`${events}` === `${recorded.events}`, 'events', "The record's events are not those of the step.", step),
    ...unless(committed || after === before, 'atomicity', 'The action did not commit, yet the state changed.', step),
  ];
}

/** Atomicity is judged by the state's hash, so that must notice the least change. */
function hashFaults({ edition }: Audited['scenario'], vessel: Vessel): Fault[] {
  const { batch, temperature_K, time_s } = vessel;
  const changes: Partial<Vessel>[] = [
    {},
    { batch: { ...batch, mol: batch.mol.map((n) => n + 1e-12) } },
    { temperature_K: temperature_K + 1e-9 },
    { time_s: time_s + 1e-6 },
  ];
  const hashes = new Set(changes.map((change) => edition.hashState({ ...vessel, ...change })));
  return unless(hashes.size === changes.length, 'state identity', 'Two states that differ have the same hash.');
}

function advanceAudited(position: Position, action: Json): Audited & Transition {
  const { scenario, state } = position;
  const { outcome, next } = advance(position, action);
  return { scenario, state, before: state.vessel, after: outcome.vessel, outcome, next };
}

export function auditFaults({ records, start }: Run): Fault[] {
  const actions = records.map(({ action }) => action);
  const steps = [...walk(start, actions, advanceAudited)];
  const { scenario, state } = steps.at(-1)?.next ?? start;
  return [...records.flatMap((record, i) => stepFaults(record, steps[i])), ...hashFaults(scenario, state.vessel)];
}
