// One integration of the vessels that running pumps join, for as long as the equations of every process hold.
import { ok, type Result } from '../../contract/result.ts';
import { integrate } from '../numerics/ode.ts';
import { Balance, type Imposed } from './balance.ts';
import type { Surroundings, TracePoint } from './context.ts';
import { originOf } from './lines.ts';
import { pipingOf, pumpsInto } from './piping.ts';
import { bare, plantOf, seenFrom, vesselsOf } from './plant.ts';
import type { Process } from './process.ts';
import type { Pump } from './pump.ts';
import { bathOf, standingProcesses } from './standing.ts';
import type { Vessel } from './vessel.ts';

const RTOL = 1e-6;
/** An overflow is followed this far past the brim, so that validation sees it. */
const OVERFLOW = 1 + 1e-6;

/** What an operation does to its own vessel during a stretch. */
export interface Driving {
  readonly process: Process | undefined;
  readonly imposed: Imposed | undefined;
  readonly jacketRests: boolean;
}

export interface Stretch {
  readonly vessel: Vessel;
  readonly endedBy: 'time' | 'drive' | 'process' | 'overflow';
}

function balanceOf(around: Surroundings, piping: Process | undefined, offset: number, driving?: Driving): Balance {
  const standing = standingProcesses(around).filter(({ isJacket }) => !(driving?.jacketRests && isJacket));
  const processes = [piping, ...standing, driving?.process].filter((process) => process !== undefined);
  return new Balance(around.vessel, processes, driving?.imposed ?? bathOf(around), offset);
}

function roomIn({ now, vessel }: Balance): number {
  return OVERFLOW - now.volume_L / vessel.capacity_L;
}

function pointOf(balance: Balance, named: boolean): TracePoint {
  const { time_s, temperature_K, mol, solid } = balance.now;
  return {
    ...(named && { vessel: balance.vessel.name }),
    time_s,
    temperature_K,
    mol: Array.from(mol, (n, i) => n + solid[i]),
    solid_mol: Array.from(solid),
    curves: balance.curves(),
  };
}

/** `driving` acts on the vessel that `around` looks at, which is one of `names`. */
export function stretch(
  around: Surroundings,
  names: readonly string[],
  driving: Driving,
  end: number,
): Result<Stretch> {
  const { world, vessel, trace } = around;
  const pumps = pumpsInto(around, names);
  const lines = [...vessel.rest.lines];
  const bookFlow = ({ index }: Pump, moved_L: number): void => {
    lines[index] = { ...lines[index], moved_L: lines[index].moved_L + moved_L };
  };
  let offset = 0;
  const balances = names.map((name) => {
    const member = seenFrom(around, name);
    const piping = pipingOf(member.vessel, pumps, bookFlow);
    const balance = balanceOf(member, piping, offset, name === vessel.name ? driving : undefined);
    offset += balance.start.length;
    return balance;
  });
  const sources = pumps.map(({ line }) => balances[names.indexOf(originOf(line) ?? line.to)].now);
  const look = (time_s: number, y: Float64Array): void => {
    for (const balance of balances) balance.look(time_s, y);
  };
  const margin = (): number =>
    balances.reduce((least, balance) => Math.min(least, roomIn(balance), balance.margin()), Number.POSITIVE_INFINITY);
  const observe = (time_s: number, y: Float64Array): void => {
    look(time_s, y);
    for (const balance of balances) {
      balance.watch();
      trace?.(pointOf(balance, world.plant.vessels.size > 1));
    }
  };
  const solved = integrate({
    derivative(t, y, dydt) {
      look(t, y);
      for (let i = 0; i < pumps.length; i++) pumps[i].draw(sources[i]);
      for (const balance of balances) {
        balance.gather();
        balance.write(dydt);
      }
    },
    y0: balances.flatMap(({ start }) => start),
    end,
    rtol: RTOL,
    atol: balances.flatMap(({ atol }) => atol),
    until(t, y) {
      look(t, y);
      return margin();
    },
    peaksOf: balances.map(({ temperatureIndex }) => temperatureIndex),
    parts: balances.length,
    readAs: balances.flatMap(({ readAs }) => readAs),
    observe: trace || balances.some(({ isWatched }) => isWatched) ? observe : undefined,
  });
  if (!solved.ok) return solved;
  const { t, y, peaks, stopped } = solved.value;
  const ends = balances.map((balance, i) => bare(balance.finish(t, y, peaks[i])));
  const vessels = vesselsOf(vessel).map((one) => ends[names.indexOf(one.name)] ?? one);
  const reached = plantOf(vessels, lines, vessel.name);
  if (!stopped) return ok({ vessel: reached, endedBy: 'time' });
  const least = margin();
  if (balances.some((balance) => roomIn(balance) === least)) return ok({ vessel: reached, endedBy: 'overflow' });
  const driven = balances[names.indexOf(vessel.name)];
  const driveEnded = driving.process && driven.marginOf(driving.process) <= Math.max(least, 0);
  return ok({ vessel: reached, endedBy: driveEnded ? 'drive' : 'process' });
}
