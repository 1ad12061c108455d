import type { ReactNode } from 'react';
import type { Summary } from '../../worker/summaries.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Badge, Busy, Empty, ErrorState } from '../ui/index.ts';
import { openBundledWorld } from './session.ts';
import { WorldPicture, wordsOf } from './WorldPicture.tsx';

const GROUPS = {
  chemistry: 'Real chemistry',
  plants: 'Plants',
  examples: "Examples on the paper's shelf",
  tasks: "The paper's reference tasks",
} as const;

export interface ShelfProps {
  /** Whether an entry with these words passes the search. */
  readonly matches: (...words: string[]) => boolean;
  readonly onOpened: () => void;
}

interface WorldCardProps {
  readonly name: string;
  readonly summary: Summary | undefined;
  readonly note: ReactNode;
  readonly actions?: ReactNode;
  readonly onOpen: () => void;
}

export function WorldCard({ name, summary, note, actions, onOpen }: WorldCardProps): ReactNode {
  return (
    <li className="world-card">
      <div className="world-card-graph">{summary && <WorldPicture graph={summary.graph} />}</div>
      <div className="row">
        <button type="button" className="world-card-name grow truncate" onClick={onOpen}>
          {name}
        </button>
        {summary?.problem && <Badge tone="warn">Does not compile</Badge>}
        {actions}
      </div>
      <p className="muted">{note}</p>
    </li>
  );
}

export function Gallery({ matches, onOpened }: ShelfProps): ReactNode {
  const { value, error } = useWorkerQuery(() => kernel.summaries.gallery(), []);
  if (error) return <ErrorState title="The gallery could not be loaded">{error}</ErrorState>;
  if (!value) return <Busy label="Loading the gallery…" />;
  const shown = value.filter(({ id, summary }) => matches(id, summary.description, ...wordsOf(summary.graph)));
  if (shown.length === 0) return <Empty title="No bundled world matches" />;
  return Object.entries(GROUPS).map(([group, title]) => {
    const worlds = shown.filter((world) => world.group === group);
    return (
      worlds.length > 0 && (
        <section key={group} className="shelf">
          <h3 className="section-title">{title}</h3>
          <ul className="world-cards">
            {worlds.map(({ id, summary }) => (
              <WorldCard
                key={id}
                name={id}
                summary={summary}
                note={summary.description}
                onOpen={() => openBundledWorld(id).then(onOpened)}
              />
            ))}
          </ul>
        </section>
      )
    );
  });
}
