import type { ReactNode } from 'react';
import { SheetFrame } from './SheetFrame.tsx';
import { type RunAt, usePlant } from './use-plant.ts';

export function LessonSheet(at: RunAt): ReactNode {
  const view = usePlant(at);
  return view ? <SheetFrame view={view} /> : <div className="sheet-frame" />;
}
