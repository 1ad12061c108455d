// Names the peaks of a signal as a chemist would: by measuring each species alone, and seeing where it appears.

import type { StepRecord } from '../formats/record.ts';
import { focusOn, vesselsOf } from '../kernel/model/plant.ts';
import type { Vessel } from '../kernel/model/vessel.ts';
import { dot } from '../kernel/numerics/math.ts';
import { transact } from '../kernel/runtime/transaction.ts';
import type { Run } from '../study/run.ts';
import { inspect } from './bench-inspect.ts';

const named = new WeakMap<StepRecord, readonly string[]>();

function identify(run: Run, { step, action, agent_visible_observation: { signal } }: StepRecord): string[] {
  const peaks = signal?.peaks ?? [];
  const names = peaks.map((): string[] => []);
  const { scenario, state, after } = inspect(run, step);
  const uses = (plant: Vessel, name: string): number =>
    focusOn(plant, name).counts[`measure:${signal?.instrument}`] ?? 0;
  const sampled = vesselsOf(after).find(({ name }) => uses(after, name) > uses(state.vessel, name));
  const before = focusOn(state.vessel, sampled?.name ?? state.vessel.name);
  for (const [index, { id }] of scenario.species.entries()) {
    const batch = { ...before.batch, mol: before.batch.mol.map((mol, other) => (other === index ? mol : 0)) };
    // Alone, it fills the volume that all the species did, and so keeps its concentration.
    const volume_L = batch.mol.map((mol) => (mol > 0 ? dot(before.molar.volume_L, before.batch.mol) / mol : 0));
    const standard = { ...before, batch, molar: { ...before.molar, volume_L } };
    // Such a standard fails the material balance, but its candidate has been measured by then.
    const { candidate } = transact(scenario, { ...state, vessel: focusOn(standard, state.vessel.name) }, action);
    for (const { centre } of candidate?.measurement?.signal?.peaks ?? []) {
      const gaps = peaks.map((peak) => Math.abs(peak.centre - centre));
      names[gaps.indexOf(Math.min(...gaps))]?.push(id);
    }
  }
  return names.map((ids) => ids.join(' + '));
}

/** For each peak that the step's instrument gave, the species under it. */
export function peakNames(run: Run, step: number): readonly string[] {
  const record = run.records[step - 1];
  const names = named.get(record) ?? identify(run, record);
  named.set(record, names);
  return names;
}
