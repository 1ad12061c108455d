// What the readers of mechanisms have to say about a text, line by line.
import type { JsonObject, JsonPath } from '../contract/json.ts';

const LINES_NAMED = 12;

export interface Remark {
  readonly line: number;
  /** The key or the cell, or else empty. */
  readonly path: string;
  readonly message: string;
}

/** Laws that are not checked yet, with the line of each path into them. Or why there are none. */
export type Draft = { readonly warnings: readonly Remark[] } & (
  | { readonly laws: JsonObject; readonly name?: string; readonly lineOf: (path: JsonPath) => number }
  | { readonly faults: readonly Remark[] }
);

export function remarkText({ line, path, message }: Remark): string {
  return `Line ${line}${path && ` (${path})`}: ${message}`;
}

/** "line 3", or "lines 3, 7, 11". */
export function linesText(lines: readonly number[]): string {
  const rest = lines.length - LINES_NAMED;
  return `line${lines.length > 1 ? 's' : ''} ${lines.slice(0, LINES_NAMED).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

/** In the order of the text, with each message once. */
export function gathered(remarks: readonly Remark[]): Remark[] {
  const alike = new Map<string, Remark[]>();
  for (const remark of [...remarks].sort((a, b) => a.line - b.line)) {
    const group = alike.get(remark.message);
    if (group) group.push(remark);
    else alike.set(remark.message, [remark]);
  }
  return [...alike.values()].map(([first, ...others]) => {
    const lines = [...new Set(others.map(({ line }) => line))].filter((line) => line !== first.line);
    return lines.length > 0 ? { ...first, message: `${first.message} Likewise on ${linesText(lines)}.` } : first;
  });
}
