import { isObject, type JsonObject } from '../contract/json.ts';
import { parseSource } from './source.ts';

const FILES = {
  ...import.meta.glob<string>('../../worlds/{tasks,examples}/*.json', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
  ...import.meta.glob<string>('../../worlds/{chemistry,plants}/*.yaml', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
};

export interface BundledWorld {
  /** The file's name, which is also its `composition_id`. */
  readonly id: string;
  /** Its folder. */
  readonly group: string;
  readonly text: string;
}

export const BUNDLED_WORLDS: readonly BundledWorld[] = Object.entries(FILES).map(([path, text]) => {
  const [group, file] = path.split('/').slice(-2);
  return { id: file.slice(0, file.lastIndexOf('.')), group, text };
});

export function bundledWorld(id: string): BundledWorld | undefined {
  return BUNDLED_WORLDS.find((world) => world.id === id);
}

export function bundledDocument(id: string): JsonObject | undefined {
  const source = parseSource(bundledWorld(id)?.text ?? '');
  return source.ok && isObject(source.value) ? source.value : undefined;
}
