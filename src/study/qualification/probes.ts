// Probes of one world and seed: actions that must fail cleanly, and noise that must stay where it is.
import type { Action } from '../../contract/action.ts';
import { type Json, type JsonObject, valueAt } from '../../contract/json.ts';
import type { TransactionStatus } from '../../contract/reply.ts';
import type { StepRecord } from '../../formats/record.ts';
import { withLaw } from '../../kernel/compiler/laws.ts';
import type { Run } from '../run.ts';
import * as s from './steps.ts';
import { type CaseRunner, workflowFaults } from './unit.ts';
import { type CaseInputs, type Fault, unless, type Verdict, verdict } from './verdict.ts';

export const UNKNOWN: Action = { operation: 'transmute' };

/** Stocks, and actions of which the last asks for more than is left. */
export interface Shortage {
  readonly stocks: JsonObject;
  readonly actions: readonly Json[];
}

const SOLVENT_SHORTAGE: Shortage = {
  stocks: { solvent_L: 0.026 },
  actions: [s.solvent(0, 0.026), s.solvent(0, 0.001)],
};

/** A failed step must leave the state as it was, and show no reading. */
export function traceFaults({ records, start }: Run, step: number): Fault[] {
  const { environment_outcome: failed, agent_visible_observation: reply } = records[step - 1];
  const before =
    records[step - 2]?.environment_outcome.state_hash ?? start.scenario.edition.hashState(start.state.vessel);
  const blank = Object.values(reply.observation).every((reading) => reading === null) && reply.signal === null;
  return [
    ...unless(failed.state_hash === before, 'atomicity', 'The failed action changed the state.', step),
    ...unless(blank, 'atomicity', 'The failed action showed a reading.', step),
  ];
}

/** One probe for each way in which an action can fail before it runs, each on a fresh world. */
export function invalidActionProbes(
  runner: CaseRunner,
  name: string,
  { document, seed }: CaseInputs,
  shortage: Shortage | null = SOLVENT_SHORTAGE,
): Verdict[] {
  const probes: [string, JsonObject, readonly Json[], TransactionStatus][] = [
    ['unknown operation', document, [UNKNOWN], 'validation_failed'],
    ['empty vessel measured', document, [s.measure('final_assay')], 'rolled_back'],
  ];
  if (shortage) {
    const stocked = { ...document, resource_card: { stock_limits: shortage.stocks } };
    probes.push(['stock exhausted', stocked, shortage.actions, 'campaign_resource_rejected']);
  }
  return probes.map(([probe, world, actions, status]) => {
    const statuses = actions.map((_, i) => (i === actions.length - 1 ? status : 'committed'));
    const unit = { document: world, seed, actions, statuses };
    const { faults } = runner.run(unit, (run) => [
      ...workflowFaults(run, unit),
      ...traceFaults(run, run.records.length),
      ...runner.integrity(run),
    ]);
    return verdict('probes', `${name}: ${probe}`, faults, unit);
  });
}

function drawsOf(records: readonly StepRecord[]): string {
  const measured = records.flatMap(({ environment_outcome: { readings } }) => (readings ? [readings] : []));
  return JSON.stringify(measured.map((readings) => Object.entries(readings).map(([name, { draw }]) => [name, draw])));
}

/** The same draws after a failed attempt, a further measurement and a changed law, and other draws on another seed. */
export function noiseIdentity(runner: CaseRunner, name: string, inputs: CaseInputs): Verdict {
  const { faults } = runner.run(inputs, (run) => {
    const { world } = run;
    const { actions, seed } = inputs;
    const wanted = drawsOf(run.records);
    const keeps = (change: Partial<CaseInputs>, skipped = -1): boolean => {
      const records = runner.run({ ...inputs, ...change }).run?.records ?? [];
      return drawsOf(records.filter((_, i) => i !== skipped)) === wanted;
    };
    const sealed = actions.length - s.CLOSE.length;
    const inserted = (action: Action): Partial<CaseInputs> => ({
      actions: [...actions.slice(0, sealed), action, ...actions.slice(sealed)],
    });
    const other = world.card.instruments.find(({ final }) => !final);
    const [assay] = world.card.task.outline.slice(-1);
    const wall = Number(valueAt(world.laws, ['vessel', 'wall_heat_capacity_J_K']));
    // Towards the default, so that it stays in range.
    const changed = withLaw(world, 'vessel.wall_heat_capacity_J_K', wall * (wall > 30 ? 0.99 : 1.01));
    const moved = (holds: boolean, cause: string): Fault[] => unless(holds, 'noise', `${cause} moved the noise.`);
    const workflow = workflowFaults(run, inputs);
    if (workflow.length > 0) return workflow;
    return [
      ...moved(keeps(inserted(s.measure('final_assay'))), 'A failed assay'),
      ...moved(!other || keeps(inserted({ ...assay, instrument: other.name }), sealed), 'A further measurement'),
      ...moved(keeps({ document: changed }), 'A changed law'),
      ...unless(!keeps({ seed: seed === 0 ? 1 : seed - 1 }), 'noise', 'Another seed gave the same noise.'),
    ];
  });
  return verdict('noise', name, faults, inputs);
}
