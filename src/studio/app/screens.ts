import {
  BadgeCheck,
  Bot,
  FlaskConical,
  GitFork,
  GraduationCap,
  History,
  type LucideIcon,
  Workflow,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { Screen } from './fragment.ts';

interface ScreenTab {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly View: ComponentType;
}

export const SCREEN_TABS: Readonly<Record<Screen, ScreenTab>> = {
  design: { label: 'Design', icon: Workflow, View: lazy(() => import('../design/DesignScreen.tsx')) },
  run: { label: 'Run', icon: FlaskConical, View: lazy(() => import('../run/RunScreen.tsx')) },
  fork: { label: 'Fork', icon: GitFork, View: lazy(() => import('../fork/ForkScreen.tsx')) },
  replay: { label: 'Replay', icon: History, View: lazy(() => import('../replay/ReplayScreen.tsx')) },
  agents: { label: 'Agents', icon: Bot, View: lazy(() => import('../agents/AgentsScreen.tsx')) },
  qualify: { label: 'Qualify', icon: BadgeCheck, View: lazy(() => import('../qualify/QualifyScreen.tsx')) },
  learn: { label: 'Learn', icon: GraduationCap, View: lazy(() => import('../learn/LearnScreen.tsx')) },
};
