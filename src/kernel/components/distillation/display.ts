import type { Display, Plot } from '../../model/display.ts';
import { solventVolume } from '../../model/stream.ts';
import { hasDone } from '../../model/vessel.ts';
import { load } from './batch.ts';
import { distillateOf, productQuality, receiversOf } from './fractions.ts';
import type { StillContext } from './laws.ts';
import { boilingPointOf } from './pot.ts';

function receiverPlot({ world, vessel, laws }: StillContext): Plot {
  const receivers = receiversOf(vessel);
  return {
    title: 'Solutes in the receivers',
    style: 'bar',
    x: { label: 'Receiver', unit: '', values: receivers.map((_, index) => index + 1) },
    y: { label: 'Amount', unit: 'mmol' },
    series: world.species.flatMap(({ id }, i) =>
      laws.volatility[id] ? [{ label: id, values: receivers.map(({ mol }) => 1000 * mol[i]) }] : [],
    ),
  };
}

export function display(context: StillContext): Display {
  const { vessel, state } = context;
  const { contents, charge } = load(context, vessel);
  const bubble_K = boilingPointOf(contents, charge.mol);
  const bubble = { label: 'Bubble point', unit: 'K', value: Number.isFinite(bubble_K) ? bubble_K : 'none' };
  if (!state.run) return { readouts: [bubble], ...(hasDone(vessel, 'evaporate') && { equipment: 'still' }) };
  const { purity, recovery } = productQuality(context);
  return {
    readouts: [
      bubble,
      { label: 'Boiled for', unit: 's', value: state.run.boiled_s },
      { label: 'Heat supplied', unit: 'kJ', value: state.run.duty_J / 1000 },
      { label: 'Effective stages', unit: '', value: state.run.stages },
      { label: 'In the receivers', unit: 'mL', value: 1000 * solventVolume(distillateOf(vessel)) },
      { label: state.cut ? 'Purity of the cut' : 'Purity of the distillate', unit: '%', value: 100 * purity },
      { label: 'Recovery', unit: '%', value: 100 * recovery },
    ],
    plots: [receiverPlot(context)],
    ...(!state.cut && { equipment: 'still' }),
  };
}
