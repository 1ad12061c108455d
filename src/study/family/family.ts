import type { Action } from '../../contract/action.ts';
import { isObject } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { bundledFamily } from '../../formats/family-bundled.ts';
import { readWorld } from '../../formats/world.ts';
import {
  familySchema,
  type MemberSection,
  memberSchema,
  type Variation,
} from '../../kernel/compiler/family-sections.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { suggestion } from '../../kernel/model/near-miss.ts';

export interface Family {
  /** Its card is every member's. */
  readonly world: CompiledWorld;
  readonly vary: readonly Variation[];
  readonly changes: readonly Variation[];
  /** Where the search for `best` starts. */
  readonly steps: readonly Action[];
}

function declaredBy(world: CompiledWorld): Result<Family> {
  const section = familySchema.safeParse(world.document.family);
  if (!section.success) {
    const upgrade = world.edition.hasPlants ? 'Add' : 'Upgrade it to world 2, and add';
    return fail(
      `This world declares no family. ${upgrade} a section such as "family: {vary: [{law: PATH, times: [0.5, 2]}]}".`,
    );
  }
  const { vary, changes = [], search_from: name } = section.data;
  const { protocols, card } = world;
  if (name === undefined) return ok({ world, vary, changes, steps: card.task.outline });
  if (!Object.hasOwn(protocols, name))
    return fail(`family.search_from: The world has no protocol "${name}". ${suggestion(name, Object.keys(protocols))}`);
  return ok({ world, vary, changes, steps: protocols[name].filter(isObject) as Action[] });
}

function bundledUnder(id: string): Result<Family> {
  const text = bundledFamily(id);
  if (text === undefined) return fail(`No family is bundled as "${id}". Each of the bundled tasks has one.`);
  const world = readWorld(text);
  return world.ok ? declaredBy(world.value) : world;
}

const bundled = new Map<string, Result<Family>>();

/** The family of a bundled task, by the task's id, or the one that a world declares. */
export function familyOf(source: string | CompiledWorld): Result<Family> {
  if (typeof source !== 'string') return declaredBy(source);
  const family = bundled.get(source) ?? bundledUnder(source);
  bundled.set(source, family);
  return family;
}

/** Undefined for a world that was not generated. */
export function memberOf({ document }: CompiledWorld): MemberSection | undefined {
  return memberSchema.safeParse(document.member).data;
}
