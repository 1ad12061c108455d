import { isObject, type Json, type JsonObject } from '../../contract/json.ts';
import type { OracleModels } from '../../kernel/model/oracle.ts';

interface Tolerance {
  readonly rel: number;
  readonly abs: number;
}

/** A case computed outside this project: with Cantera, scipy, thermo or a closed form. */
export interface OracleCase {
  readonly id: string;
  readonly model: string;
  readonly input: JsonObject;
  readonly expected: JsonObject;
  readonly tolerance: Tolerance & { readonly fields?: Readonly<Record<string, Tolerance>> };
}

export interface OracleFile {
  readonly topic: string;
  readonly cases: readonly OracleCase[];
}

const DRIVERS = Object.entries(
  import.meta.glob<OracleModels>('../../kernel/**/oracles.ts', { eager: true, import: 'models' }),
).flatMap(([file, models]) => {
  const folder = file.split('/').slice(-3, -1).join('/');
  return Object.entries(models).flatMap(([model, drivers]) => [drivers].flat().map((run) => ({ model, folder, run })));
});

export const ORACLE_FILES: readonly OracleFile[] = Object.values(
  import.meta.glob<OracleFile>('./fixtures/*.json', { eager: true, import: 'default' }),
);

function differences(got: unknown, expected: Json, tolerance: Tolerance, path: string): string[] {
  if (Array.isArray(expected) && Array.isArray(got) && got.length === expected.length) {
    return expected.flatMap((item, i) => differences(got[i], item, tolerance, `${path}[${i}]`));
  }
  if (isObject(expected) && isObject(got)) {
    return Object.entries(expected).flatMap(([key, item]) => differences(got[key], item, tolerance, `${path}.${key}`));
  }
  const agrees =
    typeof expected === 'number' && typeof got === 'number'
      ? Math.abs(got - expected) <= tolerance.abs + tolerance.rel * Math.abs(expected)
      : got === expected;
  return agrees ? [] : [`${path} is ${JSON.stringify(got)}, not ${JSON.stringify(expected)}`];
}

export function compareWithOracle(got: object, { expected, tolerance }: OracleCase): string[] {
  const fields = new Map(Object.entries(got));
  return Object.entries(expected).flatMap(([field, value]) =>
    differences(fields.get(field), value, tolerance.fields?.[field] ?? tolerance, field),
  );
}

/** Where a model of either edition disagrees with a case. Empty when it passes. */
export function checkOracle(oracle: OracleCase): string[] {
  const answers = DRIVERS.filter(({ model }) => model === oracle.model).flatMap(({ folder, run }) => {
    const result = run(oracle.input as never);
    return result ? [{ folder, faults: result.ok ? compareWithOracle(result.value, oracle) : [result.reason] }] : [];
  });
  if (answers.length === 0) return [`No component has a model named ${oracle.model}`];
  return answers.flatMap(({ folder, faults }) => faults.map((fault) => `In ${folder}: ${fault}`));
}
