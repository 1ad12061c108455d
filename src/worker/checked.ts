import { checkWorld } from '../formats/world.ts';

type Check = ReturnType<typeof checkWorld>;

let last: { readonly text: string; readonly check: Check } | undefined;

/** Several panels ask about each new text, and it is compiled once for them all. */
export function checked(text: string): Check {
  if (last?.text !== text) last = { text, check: checkWorld(text) };
  return last.check;
}
