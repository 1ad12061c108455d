/** For `memo`, where plain props are new objects with the old content, as all of the worker's replies are. */
export function sameContent(before: object, after: object): boolean {
  return JSON.stringify(before) === JSON.stringify(after);
}
