import { type ReactNode, useMemo } from 'react';
import { Chart } from '../charts/Chart.tsx';
import { formatNumber, Notice, Num, NumberField } from '../ui/index.ts';
import { SweepFrame, type SweepProps } from './SweepFrame.tsx';
import { GAP_COLOR, NOISE_COLOR, parentAndChild } from './series.ts';
import { setUp, useFork } from './store.ts';
import { type Sweep, seedPoints, splitRemark } from './sweep-plan.ts';

const MOST_SEEDS = 10_000;

function Pairs({ sweep: { effects, paired, plan } }: { readonly sweep: Sweep }): ReactNode {
  const { quantity } = plan.probe;
  const [{ unit }] = effects;
  const series = useMemo(() => {
    const x = effects.map(({ seed }) => seed);
    const remarks = effects.map(splitRemark);
    const level = (value: number): number[] => x.map(() => value);
    const interval = paired && {
      y: level(paired.mean),
      low: level(paired.mean - paired.margin),
      high: level(paired.mean + paired.margin),
    };
    return {
      values: parentAndChild(
        { x, y: effects.map(({ parent }) => parent) },
        { x, y: effects.map(({ child }) => child), remarks },
        'points',
      ),
      gaps: [
        ...(interval
          ? [{ name: 'Mean, 95% interval', kind: 'band' as const, color: NOISE_COLOR, x, ...interval }]
          : []),
        {
          name: 'Child − parent',
          kind: 'points' as const,
          color: GAP_COLOR,
          x,
          y: effects.map(({ gap }) => gap),
          remarks,
        },
      ],
    };
  }, [effects, paired]);
  const x = { name: 'Seed', integer: true };
  return (
    <>
      {paired && (
        <Notice tone={Math.abs(paired.mean) > paired.margin ? 'ok' : 'info'}>
          <strong>
            Paired effect on {quantity}: <Num value={paired.mean} unit={unit} />
          </strong>
          , 95% interval <Num value={paired.mean - paired.margin} /> to <Num value={paired.mean + paired.margin} /> over{' '}
          {paired.count} seeds. That is ±{formatNumber(paired.margin, 2)}, where unpaired runs would give ±
          {formatNumber(paired.unpairedMargin, 2)}.
        </Notice>
      )}
      <Chart title={`${quantity} by seed`} x={x} y={{ name: quantity, unit }} series={series.values} height="fill" />
      <Chart title="Gap by seed" x={x} y={{ name: 'Δ', unit }} series={series.gaps} height="fill" />
    </>
  );
}

export function SeedSweep({ offer, spec, change, probe, setting }: SweepProps): ReactNode {
  const count = useFork((fork) => fork.seedCount);
  return (
    <SweepFrame
      kind="seeds"
      offer={offer}
      plan={{ spec, probe, setting, trials: seedPoints(change, spec.seed, count) }}
      purpose={`Repeats this fork on the seeds from ${spec.seed} up. Each pair shares its noise, so few seeds give a tight interval.`}
      Outcome={Pairs}
      fields={
        <NumberField
          label="Seeds"
          integer
          min={2}
          max={MOST_SEEDS}
          value={count}
          onChange={(seedCount) => setUp({ seedCount })}
        />
      }
    />
  );
}
