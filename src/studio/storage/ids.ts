/** `crypto.randomUUID` is missing on plain HTTP hosts. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Names this load of the page. */
export const PAGE = newId();
