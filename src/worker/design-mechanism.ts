import type { JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { refusalOf } from '../formats/file-kind.ts';
import { mechanismKinetics, readMechanism } from '../formats/mechanism.ts';
import { reactionLaws } from '../kernel/components/reaction/laws.ts';
import { readFile } from './read-file.ts';

const POINTS = 81;

export interface CourseRequest {
  readonly temperature_K: number;
  readonly duration_s: number;
  readonly reagent_mol_L: number;
  readonly catalyst_mol_L: number;
  readonly solvent: number;
  readonly catalyst: number;
}

export interface Course {
  readonly times_s: readonly number[];
  readonly c_mol_L: Readonly<Record<string, readonly number[]>>;
}

/** A well-mixed batch at one temperature, charged as `add_reagent` and `add_catalyst` would charge it. */
export function courseOf(laws: JsonObject, request: CourseRequest): Result<Course> {
  const { temperature_K, duration_s, reagent_mol_L, catalyst_mol_L, solvent, catalyst } = request;
  const species = Object.entries(reactionLaws.safeParse(laws).data?.species ?? {});
  const [catalystId] = species.flatMap(([id, { role }]) => (role === 'catalyst' ? [id] : [])).sort();
  const initial_mol_L = Object.fromEntries(
    species.map(([id, { role, feed_ratio }]) => {
      const ratio = feed_ratio ?? Number(role === 'reactant' || role === 'co_reactant');
      return [id, ratio * reagent_mol_L + (id === catalystId ? catalyst_mol_L : 0)];
    }),
  );
  const times_s = Array.from({ length: POINTS }, (_, i) => (duration_s * i) / (POINTS - 1));
  const course = mechanismKinetics(laws, { temperature_K, initial_mol_L, times_s, solvent, catalyst });
  return course.ok ? ok({ times_s, c_mol_L: course.value.c_mol_L }) : course;
}

export async function mechanismOfFile(file: Blob): Promise<Result<JsonObject>> {
  const text = await readFile(file, LIMITS.documentBytes);
  if (!text.ok) return text;
  const refusal = refusalOf(text.value, 'mechanism');
  return refusal ? fail(refusal) : readMechanism(text.value);
}
