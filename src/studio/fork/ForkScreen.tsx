import type { ReactNode } from 'react';
import { Empty } from '../ui/index.ts';

export default function ForkScreen(): ReactNode {
  return <Empty title="Fork" />;
}
