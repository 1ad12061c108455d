import type { ReactNode } from 'react';
import type { Answer } from '../../worker/replay.ts';
import { kernel } from '../kernel-client/client.ts';
import { MODE_WORDS } from '../replay/words.ts';
import { Busy } from '../ui/index.ts';
import type { Flag } from './Flowsheet.tsx';
import { SheetFrame } from './SheetFrame.tsx';
import { useEveryAnswer } from './use-plant.ts';

/** The file's actions run again in the file's own world, with the vessels in which this step differs. */
export function ReplaySheet({ answer, step }: { readonly answer: Answer; readonly step: number }): ReactNode {
  const shown = useEveryAnswer(() => kernel.replay.plant(answer.id, step), [answer.id, step]);
  if (!shown) return shown === undefined && <Busy label="Running the file again…" />;
  const words = MODE_WORDS[answer.mode].unit === 'mismatch' ? 'Mismatch' : 'Differs';
  const flags = shown.differing.map((vessel): Flag => ({ vessel, words, tone: 'danger' }));
  return (
    <SheetFrame
      title={answer.mode === 'runs' ? 'A, run again' : 'The file, run again'}
      view={shown.view}
      flags={flags}
    />
  );
}
