import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Verdict } from '../ui/index.ts';

/** A pass that does not hold as it was asked for, or under the task's own limits, gets no tick. */
export function Mark({ passed, warned }: { readonly passed: boolean; readonly warned: boolean }): ReactNode {
  if (!passed || !warned) return <Verdict passed={passed} />;
  return (
    <span className="verdict" data-tone="warn">
      <TriangleAlert role="img" aria-label="Passed, with a warning" />
    </span>
  );
}
