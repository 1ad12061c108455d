// Physics does not depend on the verb: whenever time passes, every stage's process acts, in one integration.
import { fail, ok, type Result } from '../../contract/result.ts';
import { integrate } from '../numerics/ode.ts';
import { Balance, type Imposed } from './balance.ts';
import { ratesIn } from './chemistry.ts';
import { type Context, contextOf, type Surroundings } from './context.ts';
import type { Flux, Process } from './process.ts';
import { AMBIENT_K, bringTo, type Vessel } from './vessel.ts';

/** What an operation adds to all that goes on anyway. */
export interface Drive<C> {
  /** It comes after the stages' own. Its `until` ends the passage early. It may be built more than once. */
  process?(context: C): Process;
  /** The operation brings its own heat, so the vessel's jacket rests. */
  readonly ownHeat?: boolean;
  /** The jacket makes the batch follow this temperature. */
  temperatureAt?(time_s: number): number;
}

export interface Passage<C> {
  /** It looks at the vessel as it is now, and its trace goes on from this moment. */
  readonly context: C;
  readonly elapsed_s: number;
  /** The drive's `until` ended it. */
  readonly stopped: boolean;
}

const RTOL = 1e-6;
/** How often the processes may be built again in one passage. */
const MOST_STRETCHES = 500;
/** Less liquid than this has no concentrations. */
const DRY_L = 1e-12;
/** An overflow is followed this far past the brim, so that validation sees it. */
const OVERFLOW = 1 + 1e-6;

function inBath({ world }: Surroundings): boolean {
  return !world.stages.some(({ kind }) => kind.jackets);
}

/** Lets each stage restore what follows at once from the state. */
export function equilibrated(around: Surroundings, peak_K = around.vessel.temperature_K): Vessel {
  return around.world.stages.reduce(
    (vessel, stage) => stage.kind.equilibrate?.(contextOf(stage, { ...around, vessel }), peak_K) ?? vessel,
    around.vessel,
  );
}

/** The vessel at the temperature of its bath, if it stands in one. */
export function bathed(around: Surroundings): Vessel {
  const { vessel } = around;
  return vessel.temperature_K !== AMBIENT_K && inBath(around) ? bringTo(vessel, AMBIENT_K, 'ambient_J') : vessel;
}

/** dn/dt = V·Σ ν·r, with c = n/V. */
function chemistry(around: Surroundings): Process | undefined {
  const rates = ratesIn(around, { stirring_rpm: around.vessel.stirring_rpm });
  if (!rates) return undefined;
  const c_mol_L = new Float64Array(around.world.species.length);
  const dcdt = new Float64Array(c_mol_L.length);
  return {
    add({ mol, volume_L, temperature_K }, flux) {
      if (!(volume_L > DRY_L)) return;
      for (let i = 0; i < mol.length; i++) c_mol_L[i] = mol[i] / volume_L;
      flux.reaction_W += volume_L * rates(c_mol_L, temperature_K, dcdt);
      for (let i = 0; i < mol.length; i++) flux.mol[i] += volume_L * dcdt[i];
    },
  };
}

function standingProcesses(around: Surroundings): Process[] {
  const ofStages = around.world.stages.map((stage) => stage.kind.process?.(contextOf(stage, around)));
  return [chemistry(around), ...ofStages].filter((process) => process !== undefined);
}

const BATH: Imposed = { source: 'ambient_J', temperatureAt: () => AMBIENT_K };

/** All that acts on the vessel at this instant. A bath's heat is not among the terms. */
export function fluxNow(around: Surroundings): Flux {
  const balance = new Balance(around.vessel, standingProcesses(around), inBath(around) ? BATH : undefined);
  balance.look(0, balance.start);
  return balance.gather();
}

function later<C extends Context>(context: C, vessel: Vessel): C {
  const { trace } = context;
  const shift_s = vessel.time_s - context.vessel.time_s;
  const shifted: Context['trace'] = trace && ((point) => trace({ ...point, time_s: point.time_s + shift_s }));
  return contextOf(context, { ...context, vessel, trace: shifted }) as C;
}

function imposedBy<C extends Context>(context: C, { temperatureAt }: Drive<C>, begun_s: number): Imposed | undefined {
  if (temperatureAt) return { source: 'jacket_J', temperatureAt: (time_s) => temperatureAt(begun_s + time_s) };
  return inBath(context) ? BATH : undefined;
}

interface Stretch {
  readonly vessel: Vessel;
  readonly endedBy: 'time' | 'drive' | 'process' | 'overflow';
}

/** Integrates for as long as the equations of every process hold. */
function stretch<C extends Context>(context: C, drive: Drive<C>, begun_s: number, end: number): Result<Stretch> {
  const { vessel, trace } = context;
  const rests = drive.ownHeat || drive.temperatureAt;
  const driving = drive.process?.(context);
  const processes = [
    ...standingProcesses(context).filter(({ isJacket }) => !(rests && isJacket)),
    driving ?? [],
  ].flat();
  const balance = new Balance(vessel, processes, imposedBy(context, drive, begun_s));
  const limited = processes.filter(({ until }) => until);
  const room = (): number => OVERFLOW - balance.now.volume_L / vessel.capacity_L;
  const margin = (): number => limited.reduce((least, process) => Math.min(least, balance.marginOf(process)), room());
  const observe = (time_s: number, y: Float64Array): void => {
    const { mol, solid, temperature_K } = balance.look(time_s, y);
    balance.watch();
    trace?.({
      time_s,
      temperature_K,
      mol: Array.from(mol, (n, i) => n + solid[i]),
      solid_mol: Array.from(solid),
      extra: balance.curves(),
    });
  };
  const solved = integrate({
    derivative(t, y, dydt) {
      balance.look(t, y);
      balance.gather();
      balance.write(dydt);
    },
    y0: balance.start,
    end,
    rtol: RTOL,
    atol: balance.atol,
    until(t, y) {
      balance.look(t, y);
      return margin();
    },
    peakOf: balance.temperatureIndex,
    observe: trace || processes.some(({ watch }) => watch) ? observe : undefined,
  });
  if (!solved.ok) return solved;
  const { t, y, peak, stopped } = solved.value;
  const reached = balance.finish(t, y, peak);
  if (!stopped) return ok({ vessel: reached, endedBy: 'time' });
  const least = margin();
  if (room() === least) return ok({ vessel: reached, endedBy: 'overflow' });
  const driveEnded = driving && balance.marginOf(driving) <= Math.max(least, 0);
  return ok({ vessel: reached, endedBy: driveEnded ? 'drive' : 'process' });
}

/** Lets time pass. A vessel that overflows on the way stays as it was then, for validation to turn away. */
export function passTime<C extends Context>(start: C, duration_s: number, drive: Drive<C> = {}): Result<Passage<C>> {
  let context = start;
  for (let count = 0; count < MOST_STRETCHES; count++) {
    const begun_s = context.vessel.time_s - start.vessel.time_s;
    const passed = stretch(context, drive, begun_s, duration_s - begun_s);
    if (!passed.ok) return passed;
    const { endedBy } = passed.value;
    const whole = endedBy === 'time' || endedBy === 'overflow';
    const vessel = whole ? { ...passed.value.vessel, time_s: start.vessel.time_s + duration_s } : passed.value.vessel;
    context = later(context, equilibrated({ ...context, vessel }));
    if (whole) return ok({ context, elapsed_s: duration_s, stopped: false });
    if (endedBy === 'drive') return ok({ context, elapsed_s: vessel.time_s - start.vessel.time_s, stopped: true });
  }
  return fail('The solver stalled: the state changes too abruptly to follow.', 'solver_stalled');
}
