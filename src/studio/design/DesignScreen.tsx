import type { ReactNode } from 'react';
import { Empty } from '../ui/index.ts';

export default function DesignScreen(): ReactNode {
  return <Empty title="Design" />;
}
