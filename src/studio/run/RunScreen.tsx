import type { ReactNode } from 'react';
import { Empty } from '../ui/index.ts';

export default function RunScreen(): ReactNode {
  return <Empty title="Run" />;
}
