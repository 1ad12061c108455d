// Names for worlds and agents. Each becomes a file or a folder.

export function memberName(family: string, index: number): string {
  return `${fileName(family)}-${index}`;
}

/** The nearest that a plan takes as a name, with room for a number. */
export function fileName(text: string): string {
  const words = text.normalize().match(/[\p{L}\p{N}][\p{L}\p{N}_.]*/gu) ?? ['unnamed'];
  return [...words.join('-')].slice(0, 60).join('');
}

/** Gives each name once: a second `name` is `name-2`. */
export function namer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let free = name;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name}-${number}`;
    taken.add(free.toLowerCase());
    return free;
  };
}
