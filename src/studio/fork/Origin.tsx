import type { ReactNode } from 'react';
import type { Change, Offer } from '../../worker/forks.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { ownWorlds } from '../library/session.ts';
import { Badge } from '../ui/index.ts';
import { departure } from './about.ts';
import { useFork } from './store.ts';

function Lineage({ worldText }: { readonly worldText: string }): ReactNode {
  const { value: lineage } = useWorkerQuery(async () => {
    const library = (await ownWorlds()).map(({ text }) => text);
    return kernel.forks.lineage(worldText, library);
  }, [worldText]);
  if (!lineage?.ok) return null;
  return (
    <p>
      <strong>Lineage of the parent.</strong>{' '}
      {lineage.value.edited && <Badge tone="warn">Edited since it was forked</Badge>} {lineage.value.story}
    </p>
  );
}

interface OriginProps {
  readonly offer: Offer;
  readonly worldText: string;
  readonly change: Change;
}

/** The study that this fork comes from, and the forks that its parent comes from. */
export function Origin({ offer, worldText, change }: OriginProps): ReactNode {
  const about = useFork((fork) => fork.about);
  const source = useFork((fork) => fork.source);
  if (!about?.description && !offer.forked) return null;
  const departed = about && departure(about, { change, worldId: offer.worldId, source });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <section className="fork-about" aria-label="Origin" tabIndex={0}>
      {about?.description &&
        (departed ? (
          <p className="muted">
            {departed}, so the description of the study “{about.name}” is out of date.
          </p>
        ) : (
          <p>
            <strong>{about.name}.</strong> {about.description}
          </p>
        ))}
      {offer.forked && <Lineage worldText={worldText} />}
    </section>
  );
}
