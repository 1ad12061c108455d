import type { ReactNode } from 'react';
import type { BenchProgress } from '../../worker/bench.ts';
import { Busy, Progress } from '../ui/index.ts';
import './running.css';

const LABELS: Readonly<Record<BenchProgress['doing'], string>> = {
  run: 'Running the protocol',
  measured: 'Taking the true readings',
  charts: 'Drawing the charts',
};

export function RunProgress({ progress }: { readonly progress: BenchProgress | null }): ReactNode {
  return (
    progress && (
      <div className="bench-progress">
        <Progress label={LABELS[progress.doing]} done={progress.done} total={progress.total} />
      </div>
    )
  );
}

/** In place of the bench, until it has a run. */
export function FirstRun({ progress }: { readonly progress: BenchProgress | null }): ReactNode {
  if (!progress) return <Busy label="Running the protocol…" />;
  return (
    <div className="state">
      <RunProgress progress={progress} />
    </div>
  );
}
