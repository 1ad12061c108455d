import type { ReactNode } from 'react';
import type { BenchProgress } from '../../worker/bench.ts';
import { Progress } from '../ui/index.ts';
import './bench-progress.css';

const LABELS: Readonly<Record<BenchProgress['doing'], string>> = {
  run: 'Running the protocol',
  measured: 'Taking the true readings',
  charts: 'Drawing the charts',
};

export function BenchProgressBar({ progress }: { readonly progress: BenchProgress | null }): ReactNode {
  return (
    progress && (
      <div className="bench-progress">
        <Progress label={LABELS[progress.doing]} done={progress.done} total={progress.total} />
      </div>
    )
  );
}
