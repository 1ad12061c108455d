// Generates members of families on the pool, for `generate` and for the suites of `evaluate`.
import type { JsonObject } from '../contract/json.ts';
import { readableJson } from '../formats/readable.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { familyOf } from '../study/family/family.ts';
import { generateMember } from '../study/family/generate.ts';
import { usable } from './io.ts';
import type { Work } from './pool.ts';

export interface MemberJob {
  /** What an error calls the family. */
  readonly source: string;
  /** That of the world which declares the family. */
  readonly document: JsonObject;
  readonly index: number;
  /** Where the caller will keep it. */
  readonly file: string;
}

export interface MemberText extends Pick<MemberJob, 'index' | 'file'> {
  readonly text: string;
}

export const memberWork: Work<{ readonly key: string }, MemberJob, MemberText> = {
  name: 'members',
  start:
    ({ key }, tell) =>
    ({ source, document, index, file }) => {
      const compilation = compileWorld(document);
      if (!compilation.accepted) throw new Error('A job was made for a world that does not compile.');
      const member = generateMember(usable(familyOf(compilation.world), source), key, index);
      tell({ index, file, text: usable(readableJson(usable(member, source)), file) });
    },
};
