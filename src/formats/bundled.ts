const FILES = import.meta.glob<string>(['../../worlds/tasks/*.json', '../../worlds/examples/*.json'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

export interface BundledWorld {
  /** The file's name, which is also its `composition_id`. */
  readonly id: string;
  readonly group: 'tasks' | 'examples';
  readonly text: string;
}

export const BUNDLED_WORLDS: readonly BundledWorld[] = Object.entries(FILES).map(([path, text]) => ({
  id: path.slice(path.lastIndexOf('/') + 1, -'.json'.length),
  group: path.includes('/tasks/') ? 'tasks' : 'examples',
  text,
}));

export function bundledWorld(id: string): BundledWorld | undefined {
  return BUNDLED_WORLDS.find((world) => world.id === id);
}
