import type { ReactNode } from 'react';
import { Split, WIDE_REM } from '../ui/Split.tsx';
import { useNarrowerThan } from '../ui/use-window-width.ts';

const TABLET_REM = 44;

interface BenchLayoutProps {
  /** Null while it is put away. */
  readonly protocol: ReactNode;
  readonly bench: ReactNode;
  readonly step: ReactNode;
}

/** Three columns, two on a tablet held upright, and one at a time on a phone. */
export function BenchLayout({ protocol, bench, step }: BenchLayoutProps): ReactNode {
  const narrow = useNarrowerThan(WIDE_REM);
  const phone = useNarrowerThan(TABLET_REM);
  if (!protocol) {
    return (
      <Split key="two" sizes={narrow ? [55, 45] : [60, 40]} names={['Bench', 'This step']}>
        {bench}
        {step}
      </Split>
    );
  }
  if (narrow && !phone) {
    return (
      <Split key="narrow" sizes={[44, 56]}>
        <Split direction="vertical" sizes={[58, 42]}>
          {protocol}
          {step}
        </Split>
        {bench}
      </Split>
    );
  }
  return (
    <Split key="three" sizes={[23, 49, 28]} names={['Protocol', 'Bench', 'This step']}>
      {protocol}
      {bench}
      {step}
    </Split>
  );
}
