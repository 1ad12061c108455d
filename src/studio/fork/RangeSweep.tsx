import { type ReactNode, useMemo } from 'react';
import { type Span, spanOf, tidy } from '../../contract/span.ts';
import type { NumberLaw, Offer } from '../../worker/forks.ts';
import { Chart, type Series } from '../charts/Chart.tsx';
import { COLORS, Empty, NumberField } from '../ui/index.ts';
import { nameOf } from './law-tree.ts';
import { SweepFrame, type SweepProps } from './SweepFrame.tsx';
import { NOISE_MULTIPLE } from './series.ts';
import { valuesOver } from './span.ts';
import { dragChange, setUp, useFork } from './store.ts';
import { type Sweep, splitRemark } from './sweep-plan.ts';

const MOST_POINTS = 1000;

function numberLaw(offer: Offer, path: string): NumberLaw | undefined {
  return offer.laws.filter((law) => law.type === 'number').find((law) => law.path === path);
}

function Response({ sweep, offer }: { readonly sweep: Sweep; readonly offer: Offer }): ReactNode {
  const { effects, plan } = sweep;
  const [{ change, from, unit }] = effects;
  const law = numberLaw(offer, change.path);
  const chosen = useFork((fork) => (fork.change?.path === change.path ? fork.change.value : null));
  const series = useMemo((): Series[] => {
    const x = effects.map((effect) => Number(effect.change.value));
    const around = (multiple: number): number[] => effects.map(({ parent, sd }) => parent + multiple * (sd ?? 0));
    const noise = {
      name: `Parent, ±${NOISE_MULTIPLE}σ`,
      kind: 'band',
      low: around(-NOISE_MULTIPLE),
      high: around(NOISE_MULTIPLE),
    } as const;
    return [
      { name: 'Parent', x, y: around(0), color: COLORS.parent, ...(effects[0].sd ? noise : {}) },
      {
        name: 'Child',
        x,
        y: effects.map(({ child }) => child),
        color: COLORS.child,
        remarks: effects.map(splitRemark),
      },
    ];
  }, [effects]);
  return (
    <Chart
      title={`${plan.probe.quantity} against ${nameOf(change.path)}`}
      x={{ name: change.path, unit: law?.unit, log: plan.log }}
      y={{ name: plan.probe.quantity, unit }}
      series={series}
      markers={[{ x: Number(from), label: 'parent', color: COLORS.parent }]}
      cursor={typeof chosen === 'number' ? chosen : null}
      onSeek={law && ((value) => dragChange({ path: law.path, value: tidy(law, value) }))}
      height="fill"
    />
  );
}

function NumberSweep({ offer, spec, probe, setting, law }: SweepProps & { readonly law: NumberLaw }): ReactNode {
  const { path, min, max, integer } = law;
  const spans = useFork((fork) => fork.spans);
  const count = useFork((fork) => fork.points);
  const span = spans[path] ?? spanOf(law);
  const setSpan = (next: Span): void => setUp({ spans: { ...spans, [path]: next } });
  const log = span.log && span.from > 0 && span.to > 0;
  const points = valuesOver({ ...span, log }, count, integer).map((value) => ({ path, value, seed: spec.seed }));
  const domain = { min, max, integer, unit: law.unit, ...law.fit };
  return (
    <SweepFrame
      kind="range"
      offer={offer}
      plan={{ spec, probe, setting, trials: points, log }}
      purpose={`Forks ${nameOf(path)} at each value of a range, with the same actions and noise. Click the curve to take a value.`}
      Outcome={Response}
      fields={
        <>
          <NumberField label="From" {...domain} value={span.from} onChange={(from) => setSpan({ ...span, from })} />
          <NumberField label="To" {...domain} value={span.to} onChange={(to) => setSpan({ ...span, to })} />
          <NumberField
            label="Points"
            integer
            min={2}
            max={MOST_POINTS}
            value={count}
            onChange={(points) => setUp({ points })}
          />
        </>
      }
    />
  );
}

export function RangeSweep(props: SweepProps): ReactNode {
  const law = numberLaw(props.offer, props.change.path);
  if (law) return <NumberSweep key={law.path} law={law} {...props} />;
  return <Empty title="This law has no range">Choose a law that is a number.</Empty>;
}
