import type { ReactNode } from 'react';
import { Empty } from '../ui/index.ts';

export default function AgentsScreen(): ReactNode {
  return <Empty title="Agents" />;
}
