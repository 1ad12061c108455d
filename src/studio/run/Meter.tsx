import type { ReactNode } from 'react';
import { clip01 } from '../../contract/clip.ts';
import type { Tone } from '../ui/index.ts';
import './figures.css';

/** A bar that repeats a number beside it, so it is hidden from screen readers. */
export function Meter({ share, tone = 'info' }: { readonly share: number; readonly tone?: Tone }): ReactNode {
  return (
    <div className="meter" data-tone={tone} aria-hidden>
      <div style={{ width: `${100 * clip01(share)}%` }} />
    </div>
  );
}
