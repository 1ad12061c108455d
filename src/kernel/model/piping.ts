// The running pumps of a plant, as one more process in each vessel that they touch.
import { sum } from '../numerics/math.ts';
import type { Surroundings } from './context.ts';
import { originOf } from './lines.ts';
import { vesselsOf } from './plant.ts';
import type { Moment, Process } from './process.ts';
import { EMPTY_L, FILM_L, Pump, supplyOf } from './pump.ts';
import { plus, scaled, soluteStream } from './stream.ts';
import { TRACE, type Vessel, vesselWith, volumeIn } from './vessel.ts';

const HEAT_ATOL_J = 1e-3;
const VOLUME_ATOL_L = 1e-9;
/** A source that holds less at the start is a film that passes its feed on, and cannot run dry again. */
const WET_L = 100 * FILM_L;
/** An empty vessel's processes are built again once it holds this much. */
const WETTED_L = 4 * TRACE;

/** The names of the vessels that running pumps join, each group in the plant's order. */
export function groupsOf({ world: { plant }, vessel }: Surroundings): string[][] {
  const names = [...plant.vessels.keys()];
  let groupOf = names.map((_, i) => i);
  for (const [i, line] of plant.lines.entries()) {
    if (vessel.rest.lines[i].flow_mL_min === 0) continue;
    const [from, to] = [originOf(line) ?? line.to, line.to].map((name) => groupOf[names.indexOf(name)]);
    groupOf = groupOf.map((group) => (group === to ? from : group));
  }
  return [...new Set(groupOf)].map((group) => names.filter((_, i) => groupOf[i] === group));
}

/** The pumps into these vessels that are switched on, and whose source holds liquid or is being fed. */
export function pumpsInto(around: Surroundings, names: readonly string[]): Pump[] {
  const { world, vessel } = around;
  const switchedOn = world.plant.lines.flatMap((line, i) => {
    const supply = vessel.rest.lines[i].flow_mL_min > 0 && names.includes(line.to) && supplyOf(around, line);
    return supply ? [new Pump(around, i, supply)] : [];
  });
  if (switchedOn.length === 0) return [];
  const wet = new Set(vesselsOf(vessel).flatMap((entry) => (volumeIn(entry) > EMPTY_L ? [entry.name] : [])));
  const draws = ({ supply, line }: Pump): boolean => supply.type !== 'batch' || wet.has(originOf(line) ?? '');
  for (let known = -1; wet.size > known; ) {
    known = wet.size;
    for (const pump of switchedOn) if (draws(pump)) wet.add(pump.line.to);
  }
  return switchedOn.filter(draws);
}

/** The share of each side stream that the pumps take in a second. */
function drainsOf(out: readonly Pump[]): Map<string, number> {
  const drains = new Map<string, number>();
  for (const { supply, set_L_s } of out) {
    if (supply.type === 'side') drains.set(supply.name, (drains.get(supply.name) ?? 0) + set_L_s / supply.volume_L);
  }
  return drains;
}

/** What the pumps do to one vessel, once each has drawn. `onMoved` is told at the end what each of its feeds moved. */
export function pipingOf(
  vessel: Vessel,
  pumps: readonly Pump[],
  onMoved: (pump: Pump, moved_L: number) => void,
): Process | undefined {
  const feeds = pumps.filter(({ line }) => line.to === vessel.name);
  const out = pumps.filter(({ line }) => originOf(line) === vessel.name);
  if (feeds.length + out.length === 0) return undefined;
  const draws = out.filter(({ supply }) => supply.type === 'batch');
  const drains = drainsOf(out);
  const fastest_s = Math.max(0, ...drains.values());
  const start_L = volumeIn(vessel);
  const mayRunDry = draws.length > 0 && start_L > WET_L;
  const mayBeWetted = feeds.length > 0 && start_L < WETTED_L / 2;
  return {
    // The volume through each feed, and then the heat that other batches gave or took.
    states: { start: [...feeds.map(() => 0), 0], atol: [...feeds.map(() => VOLUME_ATOL_L), HEAT_ATOL_J] },
    add(_now, flux, _own, rates) {
      let heat_W = 0;
      for (let k = 0; k < feeds.length; k++) {
        const { mol_s } = feeds[k];
        for (let i = 0; i < mol_s.length; i++) flux.mol[i] += mol_s[i];
        heat_W += feeds[k].heat_W;
        rates[k] = feeds[k].flow_L_s;
      }
      for (const pump of draws) {
        for (let i = 0; i < pump.mol_s.length; i++) flux.mol[i] -= pump.mol_s[i];
        heat_W -= pump.heat_W;
      }
      flux.carried_W += heat_W;
      rates[feeds.length] = heat_W;
    },
    until: ({ volume_L, time_s }: Moment) =>
      Math.min(
        1 - fastest_s * time_s,
        mayRunDry ? (volume_L - EMPTY_L / 2) / start_L : 1,
        mayBeWetted ? 1 - volume_L / WETTED_L : 1,
      ),
    finish(end, own, elapsed_s) {
      for (const [k, pump] of feeds.entries()) onMoved(pump, own[k]);
      const fresh = feeds.filter(({ supply }) => supply.type === 'bottle');
      const poured = soluteStream(end.batch.mol.map((_, i) => elapsed_s * sum(fresh.map(({ mol_s }) => mol_s[i]))));
      const bench = { ...end.bench };
      for (const [name, share_s] of drains) bench[name] = scaled(bench[name], Math.max(0, 1 - share_s * elapsed_s));
      const piped_J = end.piped_J + own[feeds.length];
      return vesselWith(end, { bench, piped_J, charged: plus(end.charged, poured), basis: plus(end.basis, poured) });
    },
  };
}
