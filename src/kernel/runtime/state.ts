import type { Ledger, Observation } from '../../contract/reply.ts';
import type { Scenario } from '../compiler/instance.ts';
import { instanceFor, vesselsOf } from '../model/plant.ts';
import type { Vessel } from '../model/vessel.ts';

/** Groups of facts that are still to come, in order, for each gated stage. */
export type Workflows = readonly (readonly (readonly string[])[])[];

/** The bookkeeping of the open experiment. Failed attempts change its cost and risk, and nothing else. */
export interface Experiment {
  readonly index: number;
  readonly started: boolean;
  readonly cost: number;
  /** As the agent is shown it. */
  readonly risk: number;
  readonly peakHazard: number;
  /** The latest measurement. */
  readonly readings: Observation;
  /** The score at that measurement. */
  readonly score: number;
  readonly pending: Workflows;
}

export interface RunState {
  /** The plant, seen from the vessel that the final assay takes. */
  readonly vessel: Vessel;
  readonly experiment: Experiment;
  readonly ledger: Ledger;
  /** Commits of each operation over the whole run, for a policy's repeat limits. */
  readonly commits: Readonly<Record<string, number>>;
  readonly ended: boolean;
}

/** What the agent is shown of the hazard of a plant's worst vessel, and the highest hazard so far. */
export function risks(
  scenario: Scenario,
  vessel: Vessel,
  peakBefore = 0,
  assayed = false,
): Pick<Experiment, 'risk' | 'peakHazard'> {
  const now = Math.max(...vesselsOf(vessel).map((one) => scenario.hazard(instanceFor(scenario, one.name), one)));
  const peak = Math.max(peakBefore, now);
  const limit = scenario.card.safety.safety_limit;
  return { risk: scenario.edition.shownRisk({ now, peak, limit, assayed }), peakHazard: peak };
}

export function openExperiment(scenario: Scenario, index: number): Pick<RunState, 'vessel' | 'experiment'> {
  const vessel = scenario.initialVessel;
  const pending = Object.values(scenario.card.task.workflows);
  const { risk, peakHazard } = risks(scenario, vessel);
  return {
    vessel,
    experiment: { index, started: false, cost: 0, risk, peakHazard, readings: {}, score: 0, pending },
  };
}

export function initialState(scenario: Scenario): RunState {
  const { vessel, experiment } = openExperiment(scenario, 0);
  return {
    vessel,
    experiment,
    ledger: {
      attempts: 0,
      vessel_starts: 0,
      final_assays: 0,
      time_s: 0,
      sample_L: 0,
      cost: 0,
      risk: 0,
      instrument_uses: {},
      stocks: {},
    },
    commits: {},
    ended: false,
  };
}
