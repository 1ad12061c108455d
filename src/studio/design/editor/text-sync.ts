// The editor holds plain line feeds and no byte-order mark. The document keeps what its file had.

export function forEditor(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

export function forDocument(typed: string, before: string): string {
  const mark = before.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (before.includes('\r\n') ? typed.replaceAll('\n', '\r\n') : typed);
}

/** The one stretch of `before` that must be replaced to give `after`, so that cursor, folds and scroll stay put. */
export function difference(before: string, after: string): { start: number; end: number; text: string } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // Never cut between the halves of a surrogate pair.
  if (/[\uD800-\uDBFF]/.test(before[head - 1] ?? '')) head--;
  if (tail > 0 && /[\uDC00-\uDFFF]/.test(before[before.length - tail])) tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
