import type { Display, Plot } from '../../model/display.ts';
import { hasDone, volumeIn } from '../../model/vessel.ts';
import { STILL } from './equipment.ts';
import { distillateOf, receiversOf } from './fractions.ts';
import type { StillContext } from './laws.ts';
import { type Grading, productQuality } from './quality.ts';

export interface PotView {
  readonly bubble_K: number | undefined;
  readonly title: string;
  /** The species whose amounts in the receivers are drawn. */
  drawn(species: number): boolean;
}

function receiverPlot({ world, vessel }: StillContext, { title, drawn }: PotView): Plot {
  const receivers = receiversOf(vessel);
  return {
    id: 'receivers',
    title,
    style: 'bar',
    x: { label: 'Receiver', unit: '', values: receivers.map((_, index) => index + 1) },
    y: { label: 'Amount', unit: 'mmol' },
    series: world.species.flatMap(({ id }, i) =>
      drawn(i) ? [{ id, label: id, values: receivers.map(({ mol }) => 1000 * mol[i]) }] : [],
    ),
  };
}

export function stillDisplay(context: StillContext, grade: Grading, view: PotView): Display {
  const { vessel, state } = context;
  const bubble = { id: 'bubble_point', label: 'Bubble point', unit: 'K', value: view.bubble_K ?? 'none' };
  if (!state.run) return { readouts: [bubble], ...(hasDone(vessel, 'evaporate') && { equipment: STILL }) };
  const { purity, recovery } = productQuality(context, grade);
  return {
    readouts: [
      bubble,
      { id: 'boiled_for', label: 'Boiled for', unit: 's', value: state.run.boiled_s },
      { id: 'heat_supplied', label: 'Heat supplied', unit: 'kJ', value: state.run.duty_J / 1000 },
      { id: 'effective_stages', label: 'Effective stages', unit: '', value: state.run.stages },
      {
        id: 'in_receivers',
        label: 'In the receivers',
        unit: 'mL',
        value: 1000 * volumeIn(vessel, distillateOf(vessel)),
      },
      {
        id: 'purity',
        label: state.cut ? 'Purity of the cut' : 'Purity of the distillate',
        unit: '%',
        value: 100 * purity,
      },
      { id: 'recovery', label: 'Recovery', unit: '%', value: 100 * recovery },
    ],
    plots: [receiverPlot(context, view)],
    ...(!state.cut && { equipment: STILL }),
  };
}
