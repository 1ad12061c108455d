import type { ReactNode } from 'react';
import { Empty } from '../ui/index.ts';

export default function ReplayScreen(): ReactNode {
  return <Empty title="Replay" />;
}
