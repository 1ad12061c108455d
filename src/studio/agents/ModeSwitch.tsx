import type { ReactNode } from 'react';
import { Segmented } from '../ui/index.ts';
import { useEvaluate } from './evaluate/store.ts';
import type { Mode } from './setup.ts';
import { showMode } from './store.ts';

const MODES = [
  { value: 'watch', label: 'Watch' },
  { value: 'compare', label: 'Compare' },
  { value: 'evaluate', label: 'Evaluate' },
] as const;

/** Watch and Compare are of the open world. An evaluation has worlds of its own, and stays when another is opened. */
function show(mode: Mode | 'evaluate'): void {
  if (mode !== 'evaluate') showMode(mode);
  useEvaluate.setState({ showing: mode === 'evaluate' });
}

export function ModeSwitch({ mode }: { readonly mode: Mode | 'evaluate' }): ReactNode {
  return <Segmented label="Mode" value={mode} onChange={show} options={MODES} />;
}
