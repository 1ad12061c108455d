interface Written {
  readonly label: string;
  value: unknown;
  text: string | undefined;
}

/**
 * Writes an object's members as JSON does, without the braces. State is immutable and a step leaves most of it alone,
 * so a member that is the one last written under its name is not encoded again. One that has no text is left out.
 */
export function membersText(
  encode: (name: string, value: unknown) => string | undefined,
): (object: object, names: readonly string[]) => string {
  const written = new Map<string, Written>();
  return (object, names) => {
    let text = '';
    for (const name of names) {
      const value = (object as Readonly<Record<string, unknown>>)[name];
      let last = written.get(name);
      if (!last) {
        last = { label: `${JSON.stringify(name)}:`, value, text: encode(name, value) };
        written.set(name, last);
      } else if (last.value !== value) {
        last.text = encode(name, value);
        last.value = value;
      }
      if (last.text !== undefined) text += (text && ',') + last.label + last.text;
    }
    return text;
  };
}
