// Putting material and heat into a vessel, and taking them out, so that its balances still close.
import { ratio } from '../numerics/math.ts';
import { minus, plus, type Stream, scaled } from './stream.ts';
import {
  AMBIENT_K,
  type HeatLedger,
  heatCapacity,
  heatCapacityIn,
  onBench,
  type Vessel,
  vesselWith,
} from './vessel.ts';

export function withHeat(vessel: Vessel, added: Partial<HeatLedger>): Vessel {
  const heat = Object.assign({} as Record<keyof HeatLedger, number>, vessel.heat);
  for (const source of Object.keys(added) as (keyof HeatLedger)[]) heat[source] += added[source] ?? 0;
  return vesselWith(vessel, { heat });
}

/** Moves the vessel to a temperature, and books the sensible heat to one source. */
export function bringTo(vessel: Vessel, temperature_K: number, source: keyof HeatLedger): Vessel {
  const sensible_J = heatCapacity(vessel) * (temperature_K - vessel.temperature_K);
  return withHeat(vesselWith(vessel, { temperature_K }), { [source]: sensible_J });
}

type Part = 'batch' | 'solid';

/** Mixes in a stream at ambient temperature: T = ΣC·T / ΣC. */
function mixIn(vessel: Vessel, stream: Stream, into: Part = 'batch'): Vessel {
  const before_J_K = heatCapacity(vessel);
  const added_J_K = heatCapacityIn(vessel, stream);
  const excess_K = ((vessel.temperature_K - AMBIENT_K) * before_J_K) / (before_J_K + added_J_K);
  const temperature_K = into === 'solid' && added_J_K === 0 ? vessel.temperature_K : AMBIENT_K + excess_K;
  const mixed = plus(vessel[into], stream);
  return vesselWith(vessel, into === 'solid' ? { solid: mixed, temperature_K } : { batch: mixed, temperature_K });
}

/** Adds fresh material from the stores. */
export function charge(vessel: Vessel, stream: Stream, into: Part = 'batch'): Vessel {
  return vesselWith(mixIn(vessel, stream, into), {
    charged: plus(vessel.charged, stream),
    basis: plus(vessel.basis, stream),
  });
}

function withHeatCarriedOff(vessel: Vessel, capacity_J_K: number): Vessel {
  return withHeat(vessel, { carried_J: -capacity_J_K * (vessel.temperature_K - AMBIENT_K) });
}

function withoutPart(vessel: Vessel, part: Stream): Vessel {
  return withHeatCarriedOff(vesselWith(vessel, { batch: minus(vessel.batch, part) }), heatCapacityIn(vessel, part));
}

/** Adds to a side stream what has already left the batch. */
export function onSide(vessel: Vessel, name: string, part: Stream, temperature_K = AMBIENT_K): Vessel {
  const held: Stream | undefined = vessel.bench[name];
  const whole = held ? plus(held, part) : part;
  const before_K = vessel.bench_K[name] ?? AMBIENT_K;
  const mixed_K =
    before_K + (temperature_K - before_K) * ratio(heatCapacityIn(vessel, part), heatCapacityIn(vessel, whole));
  return vesselWith(vessel, {
    bench: { ...vessel.bench, [name]: whole },
    bench_K: { ...vessel.bench_K, [name]: mixed_K },
  });
}

/** Moves part of the batch, at the batch's temperature, to a side stream. */
export function setAside(vessel: Vessel, name: string, part: Stream): Vessel {
  return onSide(withoutPart(vessel, part), name, part, vessel.temperature_K);
}

/** Pours part of a side stream back into the batch. */
export function takeBack(vessel: Vessel, name: string, part: Stream): Vessel {
  return vesselWith(mixIn(vessel, part), { bench: { ...vessel.bench, [name]: minus(vessel.bench[name], part) } });
}

/** Takes the same share of every stream on the bench. */
export function withoutShare(vessel: Vessel, share: number): Vessel {
  const kept = (stream: Stream): Stream => scaled(stream, 1 - share);
  return vesselWith(
    withHeatCarriedOff(withoutPart(vessel, scaled(vessel.batch, share)), share * heatCapacityIn(vessel, vessel.solid)),
    {
      solid: kept(vessel.solid),
      bench: Object.fromEntries(Object.entries(vessel.bench).map(([name, stream]) => [name, kept(stream)])),
      sampled: plus(vessel.sampled, scaled(onBench(vessel), share)),
      basis: kept(vessel.basis),
    },
  );
}
