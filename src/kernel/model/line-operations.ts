import type { ChoiceField } from '../../contract/action.ts';
import { fail, ok } from '../../contract/result.ts';
import type { Context, Line } from './context.ts';
import { originOf } from './lines.ts';
import { moved } from './moving.ts';
import { amountField, numberField, type Operation, operationsOf, type Precondition } from './operation.ts';
import { focusOn, withLine } from './plant.ts';
import { notTerminated } from './preconditions.ts';
import { hasDone } from './vessel.ts';

const operation = operationsOf<Context>();

/** What a pump takes from a bottle counts against the stock, and costs, as if it were poured. */
export const BOTTLE_STOCK = 'poured_L';
export const BOTTLE_COST_PER_L = 0.5;
export const LINE_OPERATIONS = ['move', 'set_pump'];
const HANDLING_COST = 0.005;
/** The fastest pump turns the largest vessel over ten times a minute. */
const FASTEST_ML_MIN_PER_L = 10_000;
const TYPICAL_ML_MIN_PER_L = 10;

const sourceHasMaterial: Precondition = {
  name: 'source_has_material',
  reason: 'Nothing has been put into the vessel at which this line starts. Charge it first.',
  needs: ['material'],
  holds: ({ world, vessel }, { line }) =>
    hasDone(focusOn(vessel, originOf(world.plant.lines[Number(line)]) ?? vessel.name), 'material'),
};

function lineField(lines: readonly Line[], keep: (line: Line) => boolean): ChoiceField {
  return { type: 'choice', choices: lines.flatMap((line, index) => (keep(line) ? [{ index, label: line.name }] : [])) };
}

/** The operations of a plant with these lines, whose largest vessel has this capacity. */
export function lineOperations(lines: readonly Line[], capacity_L: number): Operation[] {
  const move = operation({
    name: 'move',
    summary: 'Move a share of what a line starts at, all at once and with its solids. From a bottle, pour or pump.',
    scope: 'line',
    fields: { line: lineField(lines, ({ from }) => 'vessel' in from), fraction: amountField('', 1, 1) },
    preconditions: [sourceHasMaterial, notTerminated],
    apply: (context, { line, fraction }) => ok({ vessel: moved(context, line, fraction), cost: HANDLING_COST }),
  });
  const [fastest, typical] = [FASTEST_ML_MIN_PER_L, TYPICAL_ML_MIN_PER_L].map((rate) => rate * capacity_L);
  const setPump = operation({
    name: 'set_pump',
    summary: 'Pump liquid along a line whenever time passes, until the flow is set to 0. An empty source gives none.',
    scope: 'line',
    fields: { line: lineField(lines, () => true), flow_rate_mL_min: numberField('mL/min', 0, fastest, typical) },
    preconditions: [notTerminated],
    enables: lines.some(({ from }) => 'bottle' in from) ? ['liquid', 'material'] : [],
    apply({ world, vessel }, { line, flow_rate_mL_min }) {
      const { from } = world.plant.lines[line];
      if (flow_rate_mL_min > 0 && 'bottle' in from && world.bottles.get(from.bottle)?.g_L === null)
        return fail('What this bottle holds cannot be pumped. Weigh it.', 'no_density');
      return ok({ vessel: withLine(vessel, line, { flow_mL_min: flow_rate_mL_min }), cost: HANDLING_COST });
    },
  });
  return [...(lines.some(originOf) ? [move] : []), ...(lines.length > 0 ? [setPump] : [])];
}
