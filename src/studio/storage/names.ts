/** `name`, or else the first of its numbered forms, from 2, that none of the others has. */
export function numbered(
  name: string,
  others: readonly { readonly name: string }[],
  form: (number: number) => string,
): string {
  const taken = new Set(others.map((other) => other.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = form(number);
  return free;
}
