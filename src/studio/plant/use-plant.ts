import { useState } from 'react';
import type { Audience } from '../../worker/bench.ts';
import type { PlantView } from '../../worker/plant.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { askAbout, type ShownRun } from '../run/use-run.ts';

/** A scrub asks faster than the worker answers, so an overtaken answer is shown too. A failure goes to the pane's boundary. */
export function useEveryAnswer<T>(ask: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [answer, setAnswer] = useState<T>();
  const { error } = useWorkerQuery(async () => setAnswer(await ask()), inputs);
  if (error !== null) throw new Error(error);
  return answer;
}

export interface RunAt {
  readonly run: ShownRun;
  readonly step: number;
  readonly audience: Audience;
}

export function usePlant({ run, step, audience }: RunAt): PlantView | null {
  const ask = (id: string): Promise<PlantView | null | undefined> => kernel.plant.step(id, step, audience);
  const view = useEveryAnswer(() => askAbout(run, ask), [run, step, audience]) ?? null;
  // The evaluator's answer may still be here while the agent's is on its way.
  return view?.truth && audience === 'agent' ? { ...view, truth: null } : view;
}
