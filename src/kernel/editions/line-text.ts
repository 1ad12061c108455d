// A trajectory's lines as JSON. A step's hash and its line cover the same outcome, the reply repeats parts of that, and
// the headers of many seeds hold the same world.
import { membersText } from './members-text.ts';

const innerMembers = membersText((_, value) => JSON.stringify(value));

function partText(part: object): string {
  return `{${innerMembers(part, Object.keys(part))}}`;
}

let last: { readonly outcome: object; readonly text: string } | undefined;

/** What `JSON.stringify` gives for a record's `environment_outcome`. */
export function outcomeText(outcome: object): string {
  if (last?.outcome !== outcome) last = { outcome, text: partText(outcome) };
  return last.text;
}

const outerMembers = membersText((name, value) => {
  if (name === 'environment_outcome') return outcomeText(value as object);
  return name === 'agent_visible_observation' ? partText(value as object) : JSON.stringify(value);
});

/** What `JSON.stringify` gives for a header or a record, sooner if its parts are those that were last written. */
export function lineText(line: object): string {
  return `{${outerMembers(line, Object.keys(line))}}`;
}
