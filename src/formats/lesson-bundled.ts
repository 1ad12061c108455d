const FILES = import.meta.glob<string>('../../worlds/lessons/*.yaml', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** In teaching order. The id is the file's name without its number. */
export const BUNDLED_LESSONS: readonly { readonly id: string; readonly text: string }[] = Object.entries(FILES).map(
  ([path, text]) => ({ id: path.replace(/^.*\/\d+-|\.yaml$/g, ''), text }),
);
