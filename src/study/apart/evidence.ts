// Which readings of a measurement can be evidence.
import type { Scenario } from '../../kernel/compiler/instance.ts';
import { contextOf } from '../../kernel/model/context.ts';
import { focusOn, instanceFor } from '../../kernel/model/plant.ts';
import type { Outcome } from '../../kernel/runtime/settle.ts';
import type { Expected } from './gap.ts';

/**
 * Channels that describe some material, each with the channels that say how much of it there is. Their noise is
 * constant, so a search would otherwise win with the selectivity of a millionth converted, or the size of no crystals.
 */
const DESCRIBES: Readonly<Record<string, readonly string[]>> = {
  selectivity: ['conversion'],
  purity: ['recovery', 'impurity_signal'],
  distillate_purity: ['distillate_recovery'],
  crystal_purity: ['crystal_yield'],
  crystal_size: ['crystal_yield'],
  crystal_csd_quality: ['crystal_yield'],
  crystal_fines_fraction: ['crystal_yield'],
  electrochemical_selectivity: ['electrochemical_conversion'],
  energy_efficiency: ['electrochemical_conversion'],
  faradaic_efficiency: ['electrochemical_conversion'],
};

/** The share of the charge that such material must come to. */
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

  const blends = world.channels.filter(({ channel }) => channel.combines).map(({ channel }) => channel.name);
  return new Map(
    Object.entries(readings).filter(([name]) => !blends.includes(name) && (DESCRIBES[name]?.some(isEnough) ?? true)),
  );
}
