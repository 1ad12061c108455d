import { ok } from '../../../contract/result.ts';
import { lookingAt, withState } from '../../model/context.ts';
import { durationField, energyCost, numberField, type Operation, operationsOf } from '../../model/operation.ts';
import { after, OPEN_BATCH } from '../../model/preconditions.ts';
import { materialField } from '../../model/substances.ts';
import { passTime } from '../../model/time.ts';
import { TRACE, volumeIn } from '../../model/vessel.ts';
import { phrase } from '../../model/words.ts';
import { current } from './current.ts';
import { type CellContext, ELECTROLYTES, type SetPoint } from './laws.ts';

const LEAST_STEP_V = 0.02;
const LEAST_STEP_MA = 1;
/** In binary, 0.97 − 0.95 may fall a hair short of 0.02. */
const ROUNDING = 1e-9;
const SETTING_COST = 0.01;
export const SETUP_COST = 0.018;

const SUPPLY = { potential_V: numberField('V', -2.5, 2.5, 0.95), current_mA: numberField('mA', 0.001, 500, 60) };

const operation = operationsOf<CellContext>();

export const setPotential = operation({
  name: 'set_potential',
  index: 24,
  summary: 'Set the cell voltage and the current limit of the supply, and choose the electrolyte.',
  fields: { ...SUPPLY, electrolyte_profile: materialField(ELECTROLYTES) },
  locks: ['electrolyte_profile'],
  preconditions: OPEN_BATCH,
  refuses({ state: { setPoint }, vessel }, { potential_V, current_mA }) {
    if (!setPoint || vessel.counts.set_potential !== 1) return undefined;
    const differs =
      Math.abs(potential_V - setPoint.potential_V) + ROUNDING >= LEAST_STEP_V ||
      Math.abs(current_mA - setPoint.current_mA) + ROUNDING >= LEAST_STEP_MA;
    if (differs) return undefined;
    const text = `The second set point must differ from the first by at least ${LEAST_STEP_V} V or ${LEAST_STEP_MA} mA.`;
    return phrase('same_set_point', text);
  },
  apply(context, { potential_V, current_mA, electrolyte_profile }) {
    const setPoint = { potential_V, current_mA, electrolyte: electrolyte_profile };
    return ok({ vessel: withState(context, context.vessel, { ...context.state, setPoint }), cost: SETTING_COST });
  },
});

/** `set_potential` where the electrolyte is what was poured. */
export const setSupply = operation({
  name: setPotential.name,
  index: setPotential.index,
  summary: 'Set the cell voltage and the current limit of the supply.',
  fields: SUPPLY,
  preconditions: OPEN_BATCH,
  apply(context, { potential_V, current_mA }) {
    const state = { ...context.state, setPoint: { potential_V, current_mA } };
    return ok({ vessel: withState(context, context.vessel, state), cost: SETTING_COST });
  },
});

export const ELECTROLYZE = {
  name: 'electrolyze',
  index: 25,
  summary: 'Pass current at the set voltage, or at the current limit if the cell would draw more.',
  fields: { duration_s: durationField(1800) },
  preconditions: [
    ...OPEN_BATCH,
    after('electrolyze_requires_potential', ['set_potential'], 'The supply is not set. Use set_potential first.'),
  ],
  provides: ['reacted'],
};

export function electrolyzeUpTo(longest_s: number): Operation<CellContext> {
  return operation({
    ...ELECTROLYZE,
    fields: { duration_s: { ...ELECTROLYZE.fields.duration_s, max: longest_s } },
    apply(start, { duration_s }) {
      const setPoint = start.state.setPoint as SetPoint;
      const fresh = lookingAt(start, withState(start, start.vessel, { ...start.state, last: null }));
      const passed = passTime(fresh, duration_s, { process: (context) => current(context, setPoint) });
      if (!passed.ok) return passed;
      const { vessel, state } = passed.value.context;
      const limit_A = setPoint.current_mA / 1000;
      const capped = Math.abs(state.last?.current_A ?? 0) >= limit_A;
      return ok({
        vessel,
        // The supply is paid for as it was set: what it really delivered is a law's doing.
        cost: SETUP_COST + energyCost(setPoint.potential_V * limit_A * duration_s),
        events: volumeIn(vessel) <= TRACE ? ['dry_cell'] : capped ? ['current_capped'] : [],
      });
    },
  });
}
