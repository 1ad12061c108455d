const FILES = import.meta.glob<string>('../../worlds/forks/*.json', { eager: true, query: '?raw', import: 'default' });

/** The bundled fork studies' texts, by file name. */
export const FORK_EXAMPLES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/^.*\/|\.json$/g, ''), text]),
);
