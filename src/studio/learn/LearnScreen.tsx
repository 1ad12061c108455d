import type { ReactNode } from 'react';
import { Empty } from '../ui/index.ts';

export default function LearnScreen(): ReactNode {
  return <Empty title="Learn" />;
}
