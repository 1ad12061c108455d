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
import RunScreen from '../run/RunScreen.tsx';
import type { Screen } from './fragment.ts';

interface ScreenTab {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly View: ComponentType;
  readonly load: () => Promise<{ readonly default: ComponentType }>;
}

function tab(label: string, icon: LucideIcon, load: ScreenTab['load']): ScreenTab {
  return { label, icon, load, View: lazy(load) };
}

/** The studio opens on Run, so that screen comes with the page. */
export const SCREEN_TABS: Readonly<Record<Screen, ScreenTab>> = {
  design: tab('Design', Workflow, () => import('../design/DesignScreen.tsx')),
  run: tab('Run', FlaskConical, async () => ({ default: RunScreen })),
  fork: tab('Fork', GitFork, () => import('../fork/ForkScreen.tsx')),
  replay: tab('Replay', History, () => import('../replay/ReplayScreen.tsx')),
  agents: tab('Agents', Bot, () => import('../agents/AgentsScreen.tsx')),
  qualify: tab('Qualify', BadgeCheck, () => import('../qualify/QualifyScreen.tsx')),
  learn: tab('Learn', GraduationCap, () => import('../learn/LearnScreen.tsx')),
};
