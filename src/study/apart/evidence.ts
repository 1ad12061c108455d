// Which readings of a measurement can be evidence.
import type { Scenario } from '../../kernel/compiler/instance.ts';
import { contextOf } from '../../kernel/model/context.ts';
import { focusOn, instanceFor } from '../../kernel/model/plant.ts';
import type { Outcome } from '../../kernel/runtime/settle.ts';
import type { Expected } from './gap.ts';

/**
 * The share of the charge that the material which a channel `describes` must come to. Its noise is constant, so a search
 * would otherwise win with the selectivity of a millionth converted, or the size of no crystals.
 */
const ENOUGH = 0.05;

/** The readings that count, by channel. A blend of other channels is no reading of its own. */
export function evidenceIn(scenario: Scenario, outcome: Outcome, place = scenario.vesselName): Map<string, Expected> {
  const world = instanceFor(scenario, place);
  const around = { world, vessel: focusOn(outcome.vessel, place), experiment: 0, trace: undefined };
  const readings = outcome.candidate?.measurement?.readings ?? {};

  function isEnough(name: string): boolean {
    if (name in readings) return readings[name].true_value >= ENOUGH;
    const amounts = world.stages.flatMap(
      (stage) => stage.kind.channels?.find((one) => one.name === name)?.read?.(contextOf(stage, around)) ?? [],
    );
    return amounts.length === 0 || amounts.some((amount) => amount >= ENOUGH);
  }

  function counts(name: string): boolean {
    const { combines, describes } = world.channels.find(({ channel }) => channel.name === name)?.channel ?? {};
    return !combines && (describes?.some(isEnough) ?? true);
  }

  return new Map(Object.entries(readings).filter(([name]) => counts(name)));
}
