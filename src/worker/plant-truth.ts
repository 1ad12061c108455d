// What only the evaluator sees of a plant: what each vessel holds, and what each line carries.
import { contextOf, type Surroundings } from '../kernel/model/context.ts';
import { flowsNow } from '../kernel/model/flows.ts';
import { focusOn, seenFrom, vesselsOf } from '../kernel/model/plant.ts';
import { TRACE, type Vessel, volumeIn } from '../kernel/model/vessel.ts';
import { sum } from '../kernel/numerics/math.ts';
import type { Inspection } from '../study/episode.ts';
import { inBulk } from './bench-contents.ts';
import { inDisplayOrder } from './bench-inspect.ts';
import { type Layers, layersIn } from './bench-layers.ts';

export interface VesselTruth {
  readonly temperature_K: number;
  readonly volume_L: number;
  /** Bottom first. */
  readonly layers: Layers;
  readonly solid_mol: number;
  /** By its place in `substances`: reactant and product first, then by amount. A solvent only if there is no solute. */
  readonly contents: readonly { readonly substance: number; readonly mol: number }[];
  /** What has been set aside, such as a filtrate. */
  readonly aside: readonly { readonly name: string; readonly volume_L: number }[];
  /** The most that a discarded candidate came to. */
  readonly discarded: { readonly temperature_K: number; readonly volume_L: number } | null;
}

export interface LineTruth {
  /** It is below the pump's setting when the source has run dry. */
  readonly flow_mL_min: number;
  /** Null while nothing flows. */
  readonly temperature_K: number | null;
  /** By `substances`. */
  readonly mol_min: readonly number[];
  readonly moved_L: number;
  readonly movedInStep_L: number;
}

/** Vessels and lines are in the order of the card. */
export interface Truth {
  /** In the order in which every chart colours them. */
  readonly substances: readonly string[];
  readonly vessels: readonly VesselTruth[];
  readonly lines: readonly LineTruth[];
}

export type Moments = Pick<Inspection, 'scenario' | 'before' | 'after'> & { readonly discarded: Vessel | null };

const S_PER_MIN = 60;

function reachedBy(candidate: Vessel, before: Vessel): VesselTruth['discarded'] {
  const { peak_K, peak_L } = candidate.time_s > before.time_s ? candidate : { peak_K: 0, peak_L: 0 };
  const temperature_K = peak_K > before.temperature_K ? peak_K : candidate.temperature_K;
  const volume_L = peak_L > volumeIn(before) + TRACE ? peak_L : volumeIn(candidate);
  return Number.isFinite(temperature_K + volume_L) ? { temperature_K, volume_L } : null;
}

function vesselTruth(around: Surroundings, order: readonly number[], discarded: Vessel | null): VesselTruth {
  const { world, vessel } = around;
  const volume_L = volumeIn(vessel);
  const displays = world.stages.map((stage) => stage.kind.display?.(contextOf(stage, around)));
  const bulk = inBulk(world.species, vessel.batch.mol);
  const held = order.map((i, substance) => ({ substance, mol: vessel.batch.mol[i] })).filter(({ mol }) => mol > TRACE);
  const leads = ({ substance }: (typeof held)[number]): boolean =>
    ['reactant', 'product'].includes(world.species[order[substance]].role);
  const solutes = held.filter((entry) => !bulk[order[entry.substance]] || leads(entry));
  return {
    temperature_K: vessel.temperature_K,
    volume_L,
    layers: layersIn(world.species, vessel, displays),
    solid_mol: sum(vessel.solid.mol),
    contents: (solutes.length > 0 ? solutes : held).sort(
      (a, b) => Number(leads(b)) - Number(leads(a)) || b.mol - a.mol,
    ),
    aside: Object.entries(vessel.bench)
      .map(([name, stream]) => ({ name, volume_L: volumeIn(vessel, stream) }))
      .filter((stream) => stream.volume_L > TRACE),
    discarded: discarded && reachedBy(focusOn(discarded, vessel.name), vessel),
  };
}

function lineTruths(around: Surroundings, order: readonly number[], before: Vessel): LineTruth[] {
  return flowsNow(around).map(({ flow_mL_min, temperature_K, mol_s }, index) => {
    const { moved_L } = around.vessel.rest.lines[index];
    return {
      flow_mL_min,
      temperature_K: flow_mL_min > 0 ? temperature_K : null,
      mol_min: order.map((i) => S_PER_MIN * mol_s[i]),
      moved_L,
      movedInStep_L: moved_L - before.rest.lines[index].moved_L,
    };
  });
}

export function truthOf({ scenario: world, before, after, discarded }: Moments): Truth {
  const around = { world, vessel: after, experiment: 0, trace: undefined };
  const ordered = inDisplayOrder(world.species);
  const order = ordered.map((entry) => world.species.indexOf(entry));
  return {
    substances: ordered.map(({ id }) => id),
    vessels: vesselsOf(after).map(({ name }) => vesselTruth(seenFrom(around, name), order, discarded)),
    lines: lineTruths(around, order, before),
  };
}
