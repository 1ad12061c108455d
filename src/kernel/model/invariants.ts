// What every candidate state must satisfy, whatever made it.

import { dot, sum } from '../numerics/math.ts';
import { contextOf, type Surroundings } from './context.ts';
import type { Invariant } from './kind.ts';
import { overPlant, seenFrom, vesselsOf } from './plant.ts';
import { plus, type Stream } from './stream.ts';
import { LIQUIDS, type Species } from './substances.ts';
import { AMBIENT_K, heatCapacity, onBench, type Vessel, volumeIn } from './vessel.ts';
import { type Phrase, phrase } from './words.ts';

const AMOUNT_TOLERANCE_MOL = 1e-9;
const RELATIVE_TOLERANCE = 1e-8;
const HEAT_TOLERANCE_J = 1e-3;
const RELATIVE_HEAT_TOLERANCE = 1e-6;

function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++)
      if (!(Number.isFinite(value[i]) || isFiniteThroughout(value[i]))) return false;
  } else {
    for (const key in value) if (!isFiniteThroughout((value as Record<string, unknown>)[key])) return false;
  }
  return true;
}

/** By place, the part of a vessel that was last found finite. Parts are immutable, and a step leaves most alone. */
const foundFinite: unknown[] = [];

function isFiniteState(vessel: Vessel): boolean {
  let place = 0;
  for (const field in vessel) {
    const part = vessel[field as keyof Vessel];
    if (part !== foundFinite[place] && !isFiniteThroughout(part)) return false;
    foundFinite[place++] = part;
  }
  return true;
}

function lowestIn({ mol, liquid_mol }: Stream, sofar: number): number {
  let lowest = sofar;
  for (let i = 0; i < mol.length; i++) if (mol[i] < lowest) lowest = mol[i];
  for (let i = 0; i < liquid_mol.length; i++) if (liquid_mol[i] < lowest) lowest = liquid_mol[i];
  return lowest;
}

function imbalance(what: string, present: number, charged: number): Phrase | undefined {
  const closes = Math.abs(present - charged) <= AMOUNT_TOLERANCE_MOL + RELATIVE_TOLERANCE * Math.abs(charged);
  if (closes) return undefined;
  const text = `${present} mol of ${what} are accounted for, and ${charged} mol were charged.`;
  return phrase('imbalance', text, { what, present, charged });
}

function accountedFor(vessel: Vessel): Stream {
  return overPlant(vessel, (one) => plus(onBench(one), one.sampled));
}

function chargedTo(vessel: Vessel): Stream {
  return overPlant(vessel, ({ charged }) => charged);
}

/** What the equipment of every vessel has passed in, by element. */
function exchangedWith(around: Surroundings): Readonly<Record<string, number>>[] {
  const exchanged: Readonly<Record<string, number>>[] = [];
  for (const { name } of vesselsOf(around.vessel)) {
    const member = seenFrom(around, name);
    for (const stage of member.world.stages)
      if (stage.kind.exchanged) exchanged.push(stage.kind.exchanged(contextOf(stage, member)));
  }
  return exchanged;
}

/** What each species holds of the things that are conserved. */
interface Contents {
  readonly elements: readonly { readonly element: string; readonly counts: readonly number[] }[];
  /** Absent where no species is charged. */
  readonly charges?: readonly number[];
}

const contents = new WeakMap<readonly Species[], Contents>();

function contentsOf(species: readonly Species[]): Contents {
  let found = contents.get(species);
  if (!found) {
    const names = [...new Set(species.flatMap((entry) => Object.keys(entry.elements)))];
    const elements = names.map((element) => ({
      element,
      counts: species.map((entry) => entry.elements[element] ?? 0),
    }));
    const charges = species.map(({ charge }) => charge);
    found = { elements, charges: charges.some(Boolean) ? charges : undefined };
    contents.set(species, found);
  }
  return found;
}

export const BALANCES: readonly Invariant[] = [
  {
    name: 'finite_state',
    ofPlant: true,
    reason: 'The model gave a number that is not finite.',
    violation: ({ vessel }) =>
      isFiniteState(vessel) ? undefined : phrase('state_not_finite', 'The state holds NaN or an infinity.'),
  },
  {
    name: 'non_negative',
    reason: 'The model gave a negative amount.',
    violation({ vessel }) {
      let lowest = lowestIn(vessel.solid, lowestIn(vessel.batch, 0));
      for (const name in vessel.bench) lowest = lowestIn(vessel.bench[name], lowest);
      if (lowest >= -AMOUNT_TOLERANCE_MOL) return undefined;
      return phrase('negative_amount', `An amount is ${lowest} mol.`, { mol: lowest });
    },
  },
  {
    name: 'material_balance',
    ofPlant: true,
    reason: 'Material would not be conserved.',
    violation(context) {
      const [present, charged] = [accountedFor(context.vessel), chargedTo(context.vessel)];
      const exchanged = exchangedWith(context);
      let fault: Phrase | undefined;
      for (const { element, counts } of contentsOf(context.world.species).elements) {
        const given = exchanged.reduce((total, mol) => total + (mol[element] ?? 0), dot(counts, charged.mol));
        fault ??= imbalance(element, dot(counts, present.mol), given);
      }
      for (let i = 0; i < LIQUIDS.length; i++)
        fault ??= imbalance(LIQUIDS[i], present.liquid_mol[i], charged.liquid_mol[i]);
      return fault;
    },
  },
  {
    name: 'charge_balance',
    ofPlant: true,
    reason: 'Charge would not be conserved.',
    violation({ world: { species }, vessel }) {
      const { charges } = contentsOf(species);
      return (
        charges && imbalance('charge', dot(charges, accountedFor(vessel).mol), dot(charges, chargedTo(vessel).mol))
      );
    },
  },
  {
    name: 'energy_balance',
    reason: 'Energy would not be conserved.',
    violation({ vessel }) {
      const heats_J: number[] = Object.values(vessel.heat);
      const sensible_J = heatCapacity(vessel) * (vessel.temperature_K - AMBIENT_K);
      const tolerance_J = HEAT_TOLERANCE_J + RELATIVE_HEAT_TOLERANCE * sum(heats_J.map(Math.abs));
      // What came along lines counts as the other vessels booked it, so the balance is also one over the plant.
      const others = [...vessel.rest.before, ...vessel.rest.after];
      const booked_J = sum(heats_J) - vessel.piped_J - sum(others.map(({ piped_J }) => piped_J));
      if (Math.abs(sensible_J - booked_J) <= tolerance_J) return undefined;
      const text = `The vessel holds ${sensible_J} J of sensible heat, and the ledger ${booked_J} J.`;
      return phrase('heat_imbalance', text, { sensible_J, booked_J });
    },
  },
  {
    name: 'vessel_capacity',
    reason: 'The liquid would overflow the vessel.',
    violation({ vessel }) {
      const volume_L = Math.max(volumeIn(vessel), vessel.peak_L);
      if (volume_L <= vessel.capacity_L * (1 + RELATIVE_TOLERANCE)) return undefined;
      return phrase('over_capacity', `The batch is ${Number(volume_L.toPrecision(6))} L.`, { volume_L });
    },
  },
];
