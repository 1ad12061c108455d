// The family of each bundled task: a world 2 with a `family` section, under the task's own id.
const FILES = import.meta.glob<string>('../../worlds/families/*.yaml', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const TEXTS = new Map(Object.entries(FILES).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ''), text]));

export const BUNDLED_FAMILIES: readonly string[] = [...TEXTS.keys()];

export function bundledFamily(id: string): string | undefined {
  return TEXTS.get(id);
}
