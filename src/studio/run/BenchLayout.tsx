import { type ReactNode, useSyncExternalStore } from 'react';
import { Split } from '../ui/index.ts';

const NARROW = matchMedia('(max-width: 62rem)');

function watchWidth(onChange: () => void): () => void {
  NARROW.addEventListener('change', onChange);
  return () => NARROW.removeEventListener('change', onChange);
}

interface BenchLayoutProps {
  /** Null while it is put away. */
  readonly protocol: ReactNode;
  readonly bench: ReactNode;
  readonly step: ReactNode;
}

/** Three columns, or two on a tablet held upright. */
export function BenchLayout({ protocol, bench, step }: BenchLayoutProps): ReactNode {
  const narrow = useSyncExternalStore(watchWidth, () => NARROW.matches);
  if (!protocol) {
    return (
      <Split key="two" sizes={narrow ? [55, 45] : [60, 40]}>
        {bench}
        {step}
      </Split>
    );
  }
  if (narrow) {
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
    <Split key="three" sizes={[23, 49, 28]}>
      {protocol}
      {bench}
      {step}
    </Split>
  );
}
