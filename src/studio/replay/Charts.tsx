import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import type { Answer } from '../../worker/replay.ts';
import { Chart } from '../charts/Chart.tsx';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Busy, Empty, ErrorState, Pane, Select, Switch } from '../ui/index.ts';
import { useOpened } from './opened.ts';
import { bothSides, gapOf, PAGE_STEPS, type Plot, pageStart } from './plots.ts';
import { MODE_WORDS, placedQuantityOf } from './words.ts';

const TEMPERATURE = 'environment_outcome.state.temperature_K';
const SCORE = 'environment_outcome.observation.score';
const COST = 'environment_outcome.observation.cost';

interface Cursor {
  readonly step: number;
  readonly onStep: (step: number) => void;
}

/** The charts come one after another: the first drawing of all three at once would block the page. */
function Stack({ plots, step, onStep }: Cursor & { readonly plots: readonly Plot[] }): ReactNode {
  const [shown, setShown] = useState(1);
  const stack = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown >= plots.length) return undefined;
    let frame = requestAnimationFrame(function wait() {
      if (stack.current?.lastElementChild?.querySelector('.chart-surface svg')) setShown(shown + 1);
      else frame = requestAnimationFrame(wait);
    });
    return () => cancelAnimationFrame(frame);
  }, [shown, plots.length]);
  return (
    <div ref={stack} className="replay-charts">
      {plots.slice(0, shown).map((plot, place) => (
        <Chart key={place} {...plot} cursor={step} onSeek={onStep} height="fill" />
      ))}
    </div>
  );
}

export function Charts({ answer, step, onStep }: Cursor & { readonly answer: Answer }): ReactNode {
  const { id, mode, assayed, quantities, firstNumber, marks } = answer;
  const count = marks.status.length;
  const picked = useOpened((state) => state.charted);
  const path = picked ?? firstNumber ?? (mode === 'peer' ? SCORE : TEMPERATURE);
  const other = path !== SCORE ? SCORE : mode === 'peer' ? COST : TEMPERATURE;
  const { value: traces, error } = useWorkerQuery(() => kernel.replay.traces(id, [path, other]), [id, path, other]);
  const [whole, setWhole] = useState(false);
  const page = useDeferredValue(pageStart(step));
  const [from, to] = whole ? [0, count] : [page, Math.min(count, page + PAGE_STEPS)];
  const sides = useMemo(
    () => traces?.map((trace) => bothSides(trace, { mode, assayed }, [from, to])),
    [traces, mode, assayed, from, to],
  );
  const gap = useMemo(() => traces && gapOf(traces[0], { mode, assayed }), [traces, mode, assayed]);
  const options = [...new Set([...quantities, path])].map((value) => ({
    value,
    label: placedQuantityOf(value, assayed).name,
  }));

  function body(): ReactNode {
    if (count === 0) return <Empty title="No steps">This run has no action to chart.</Empty>;
    if (error) return <ErrorState title="The charts could not be made">{error}</ErrorState>;
    if (!sides || !gap) return <Busy label="Reading the steps…" />;
    return <Stack plots={[sides[0], gap, sides[1]]} step={step} onStep={onStep} />;
  }

  return (
    <Pane
      title={MODE_WORDS[mode].charts}
      actions={
        <div className="row replay-selects">
          {count > PAGE_STEPS && <Switch label="Whole run" checked={whole} onChange={setWhole} />}
          <Select
            label="Quantity to chart"
            hideLabel
            value={path}
            options={options}
            onChange={(charted) => useOpened.setState({ charted })}
          />
        </div>
      }
    >
      {body()}
    </Pane>
  );
}
