// Moving a share of a line's source at once. Material keeps its temperature, and mixes in at T = ΣC·T / ΣC.
import type { Instance, Line, Surroundings } from './context.ts';
import { withHeat } from './handling.ts';
import type { ComponentKind } from './kind.ts';
import { behindOutlet, fedFrom } from './lines.ts';
import { withNominal } from './nominal.ts';
import { focusOn, seenFrom, withLine } from './plant.ts';
import { emptyStream, minus, plus, type Stream, scaled } from './stream.ts';
import { AMBIENT_K, heatCapacity, heatCapacityIn, type Vessel, vesselWith, volumeIn } from './vessel.ts';

interface Parcel {
  readonly liquid: Stream;
  readonly solid: Stream;
  /** Its sensible heat above ambient, and how much of that was in a batch's ledger. */
  readonly heat_J: number;
  readonly piped_J: number;
  /** The state that goes along, by kind. */
  readonly stages: Vessel['stages'];
}

type Drawn = readonly [left: Vessel, parcel: Parcel];

/** A vessel keeps the state of a kind that it lacks, so crystals keep their sizes on the way through a plain flask. */
function partableKinds({ plant }: Instance): ComponentKind[] {
  const kinds = [...plant.vessels.values()].flatMap(({ stages }) => stages.map(({ kind }) => kind));
  return [...new Map(kinds.filter(({ portion }) => portion).map((kind) => [kind.name, kind])).values()];
}

function stateOf({ stages }: Pick<Vessel, 'stages'>, { name, initialState }: ComponentKind): unknown {
  return Object.hasOwn(stages, name) ? stages[name] : initialState;
}

function fromBatch(vessel: Vessel, liquid: Stream, solid: Stream, stages: Vessel['stages'] = {}): Drawn {
  const heat_J = heatCapacityIn(vessel, plus(liquid, solid)) * (vessel.temperature_K - AMBIENT_K);
  const left = {
    batch: minus(vessel.batch, liquid),
    solid: minus(vessel.solid, solid),
    piped_J: vessel.piped_J - heat_J,
  };
  return [
    withHeat(vesselWith(vessel, left), { carried_J: -heat_J }),
    { liquid, solid, heat_J, piped_J: heat_J, stages },
  ];
}

function shareOfBatch({ world, vessel }: Surroundings, share: number): Drawn {
  const portions = (part: number): Vessel['stages'] =>
    Object.fromEntries(partableKinds(world).map((kind) => [kind.name, kind.portion?.(stateOf(vessel, kind), part)]));
  const stages = { ...vessel.stages, ...portions(1 - share) };
  const left = vesselWith(vessel, { stages, nominal_L: (1 - share) * vessel.nominal_L });
  return fromBatch(left, scaled(vessel.batch, share), scaled(vessel.solid, share), portions(share));
}

function shareOfOutlet(source: Surroundings, outlet: string, share: number): Drawn {
  const { vessel } = source;
  const none = emptyStream(vessel.batch.mol.length);
  const behind = behindOutlet(source, outlet);
  if ('mol' in behind) return fromBatch(vessel, scaled(behind, share), none);
  const bench = { ...vessel.bench };
  let [liquid, heat_J] = [none, 0];
  for (const name of behind.filter((side) => Object.hasOwn(bench, side))) {
    const part = scaled(bench[name], share);
    liquid = plus(liquid, part);
    heat_J += heatCapacityIn(vessel, part) * ((vessel.bench_K[name] ?? AMBIENT_K) - AMBIENT_K);
    bench[name] = minus(bench[name], part);
  }
  return [vesselWith(vessel, { bench }), { liquid, solid: none, heat_J, piped_J: 0, stages: {} }];
}

function mixedIn(world: Instance, vessel: Vessel, parcel: Parcel): Vessel {
  const stages = { ...vessel.stages };
  for (const kind of partableKinds(world).filter(({ name }) => Object.hasOwn(parcel.stages, name))) {
    stages[kind.name] = kind.merged?.(stateOf(vessel, kind), parcel.stages[kind.name]) ?? stateOf(vessel, kind);
  }
  const filled = vesselWith(vessel, {
    stages,
    batch: plus(vessel.batch, parcel.liquid),
    solid: plus(vessel.solid, parcel.solid),
  });
  const enthalpy_J = heatCapacity(vessel) * (vessel.temperature_K - AMBIENT_K) + parcel.heat_J;
  const temperature_K = AMBIENT_K + enthalpy_J / heatCapacity(filled);
  return withHeat({ ...filled, temperature_K, piped_J: vessel.piped_J + parcel.piped_J }, { carried_J: parcel.heat_J });
}

/** The plant, seen from the line's receiver, once a share of what the line starts at has gone through it. */
export function moved(around: Surroundings, index: number, share: number): Vessel {
  const { from, to }: Line = around.world.plant.lines[index];
  if ('bottle' in from) throw new Error('A bottle has no shares.');
  const source = seenFrom(around, from.vessel);
  const [left, parcel] = from.outlet ? shareOfOutlet(source, from.outlet, share) : shareOfBatch(source, share);
  const receiver = fedFrom(source.world, mixedIn(source.world, focusOn(left, to), parcel), source.vessel);
  // A side stream may outlast the batch, and how much it holds is a law's doing.
  const nominal_L = from.outlet ? source.vessel.nominal_L || source.vessel.capacity_L : source.vessel.nominal_L;
  const moved_L = left.rest.lines[index].moved_L + volumeIn(left, parcel.liquid);
  return withLine(withNominal(receiver, share * nominal_L), index, { moved_L });
}
