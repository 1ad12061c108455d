import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../contract/words.ts';
import { useDocument } from '../document/store.ts';
import { useStoredRuns } from '../storage/runs.ts';
import { Button, DropZone } from '../ui/index.ts';
import { openPicked } from './class-store.ts';
import { EXAMPLES, showExample, withStored } from './sources.ts';
import { show } from './store.ts';

export function Start(): ReactNode {
  const stored = useStoredRuns();
  const world = useDocument((document) => document.name);
  return (
    <div className="replay-centre">
      <div className="stack replay-start">
        <h2 className="row">
          <History aria-hidden /> Replay a run, and find its first difference
        </h2>
        <p className="muted">
          Every action is run again and every field is compared at zero tolerance. Nothing leaves this computer.
        </p>
        <DropZone label="Choose trajectories" multiple onFiles={openPicked}>
          Drop a trajectory here: ours or the Python package’s, gzipped or not.
          <br />
          Drop a whole class’s files at once to get a table.
        </DropZone>
        <section className="card stack" aria-label="Examples">
          <h3>Try it now</h3>
          <p className="muted">Run the first protocol of {world}, plant an edit in its record, and see it found.</p>
          <div className="row wrap">
            {EXAMPLES.map((example, index) => (
              <Button
                key={example.edit}
                variant={index === 0 ? 'primary' : undefined}
                onClick={() => showExample(example)}
              >
                {example.label}
              </Button>
            ))}
          </div>
        </section>
        <section className="card stack" aria-label="Stored runs">
          <h3>Stored runs</h3>
          {stored.length === 0 ? (
            <p className="muted">
              None yet. On Run, “This run” and then “Save to the library” lists a run here. An agent’s run gets there by
              “Open on Run”.
            </p>
          ) : (
            <ul className="replay-stored">
              {stored.map((run) => (
                <li key={run.id}>
                  <button type="button" className="replay-choice row" onClick={() => withStored(run, show)}>
                    <span className="grow truncate">{run.name}</span>
                    <span className="muted truncate">
                      {run.world} · {counted(run.steps, 'step')}
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          )}
        </section>
      </div>
    </div>
  );
}
