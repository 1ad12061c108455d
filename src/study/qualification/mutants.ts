// Declarations that the compiler must refuse, each with the diagnostic that it must give.
import type { JsonObject } from '../../contract/json.ts';
import { composition } from './steps.ts';
import type { CaseRunner } from './unit.ts';
import { unless, type Verdict, verdict } from './verdict.ts';

const BATCH = { reaction: {}, thermal: {}, observation: {} };

const MUTANTS: readonly [name: string, code: string, components: Record<string, JsonObject>, task?: JsonObject][] = [
  ['no observation', 'missing_dependency', { reaction: {}, thermal: {} }],
  ['crystallization without heat', 'missing_dependency', { reaction: {}, crystallization: {}, observation: {} }],
  ['two owners of the phases', 'conflicting_state_owner', { ...BATCH, phase: {}, crystallization: {} }],
  [
    'a temperature in litres',
    'unit_mismatch',
    { ...BATCH, thermal: { temperature_range_K: { value: [340, 400], unit: 'L' } } },
  ],
  ['no fractions', 'invalid_parameter', { ...BATCH, distillation: { fraction_count: 0 } }],
  ['no terminate', 'lifecycle_hole', BATCH, { operations: ['add_solvent', 'add_reagent', 'heat', 'measure'] }],
  ['a budget of three', 'resource_impossibility', BATCH, { budget: 3 }],
];

export function compileMutants(runner: CaseRunner): Verdict[] {
  return MUTANTS.map(([name, code, components, task]) => {
    const codes: string[] = runner.compile(composition(name, components, task)).diagnostics.map((found) => found.code);
    const message = `The compiler gave ${codes.join(', ') || 'a world'}, and should give ${code}.`;
    return verdict('mutants', name, unless(codes.includes(code), 'compile', message));
  });
}
