import type { ReactNode } from 'react';
import { Empty } from '../ui/index.ts';

export default function QualifyScreen(): ReactNode {
  return <Empty title="Qualify" />;
}
