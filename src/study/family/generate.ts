import { type JsonObject, withValueAt } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { MemberSection } from '../../kernel/compiler/family-sections.ts';
import { bestProtocol } from './best.ts';
import { drawMember } from './draw.ts';
import type { Family } from './family.ts';

/** A draw whose best protocol scores less, or misses the task's threshold, is drawn again. */
const LEAST_BEST = 0.4;
const ATTEMPTS = 6;

/** These would tell of the other members, or of laws that this one does not have. */
const LEFT_BEHIND = ['family', 'lineage', 'protocols'];

/** A world document with the family's task card, its own laws and noise key, and the protocol `best`. */
export function generateMember(family: Family, key: string, index: number): Result<JsonObject> {
  const { task, scoring } = family.world.card;
  const least = Math.max(LEAST_BEST, scoring.threshold);
  let highest = 0;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const drawn = drawMember(family, key, index, attempt);
    if (!drawn.ok) return drawn;
    const { world, changes } = drawn.value;
    const { protocol, score } = bestProtocol(world, family.steps);
    highest = Math.max(highest, score);
    if (score < least) continue;
    const kept = LEFT_BEHIND.reduce((rest, name) => withValueAt(rest, [name], undefined) as JsonObject, world.document);
    const member: MemberSection = { family: task.id, index, changes };
    return ok({ ...kept, protocols: { best: protocol }, member });
  }
  return fail(
    `In ${ATTEMPTS} draws of member ${index}, no protocol scored ${least}: the highest was ${highest.toFixed(3)}. ` +
      'Narrow family.vary, ease the score or its threshold, or name a better protocol in family.search_from.',
  );
}
