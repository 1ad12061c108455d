// What the screen asks of the workers.
import type { Result } from '../../contract/result.ts';
import type { AgentSpec } from '../../worker/agents.ts';
import { kernel } from '../kernel-client/client.ts';
import { openOnBench } from '../run/visiting.ts';
import { messageOf } from '../ui/format.ts';
import { download, fileStem, toast } from '../ui/index.ts';

export async function answered<T>(asked: Promise<Result<T>>): Promise<T> {
  const result = await asked;
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export function report(error: unknown): void {
  toast(messageOf(error), { tone: 'danger' });
}

export function showOnRun(spec: AgentSpec, name: string, steps: number, step?: number): Promise<void> {
  return answered(kernel.agents.benchRun(spec, steps)).then((run) => openOnBench({ ...run, name, step }), report);
}

export function saveTrajectory(spec: AgentSpec, name: string): Promise<void> {
  return answered(kernel.agents.trajectory(spec)).then((file) => download(`${fileStem(name)}.jsonl`, file), report);
}
