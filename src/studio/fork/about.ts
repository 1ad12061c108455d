import type { Change } from '../../worker/forks.ts';

/** A study's name and description, with the fork that they describe. */
export interface About {
  readonly name: string;
  readonly description: string;
  readonly change: Change;
  readonly worldId: string;
}

interface Forked {
  readonly change: Change;
  readonly worldId: string;
  /** The id of the `ActionSource` that the user chose. */
  readonly source: string | null;
}

/** What makes this fork another than the one described, if anything does. */
export function departure(about: About, { change, worldId, source }: Forked): string | null {
  if (JSON.stringify([change.path, change.value]) !== JSON.stringify([about.change.path, about.change.value]))
    return 'The child’s value has changed';
  if (worldId !== about.worldId) return 'The parent has been edited';
  return source === null || source === 'carried' ? null : 'Other actions are run';
}
