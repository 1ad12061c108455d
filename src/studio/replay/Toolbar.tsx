import { FlaskConical, Table2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStoredRuns } from '../storage/runs.ts';
import { Button, FileButton, Menu, Select } from '../ui/index.ts';
import { closeAll, closeOne, openPicked } from './class-store.ts';
import { chooseView, classOf, type OpenRun, type Source, storedKey, useOpened } from './opened.ts';
import { EXAMPLES, showExample, withStored } from './sources.ts';
import { show } from './store.ts';

const REPLAYS = [
  { value: 'replay', label: 'Its own replay' },
  { value: 'design', label: 'The world in Design' },
  { value: 'design-as-run', label: 'Design, with the run’s changed laws and feedback' },
] as const;

function RunChoice({ source, against }: OpenRun): ReactNode {
  const sources = Object.values(useOpened((opened) => opened.sources));
  const unopened = useStoredRuns().filter((run) => !sources.some(({ key }) => key === storedKey(run)));
  const runs = [
    ...sources.map(({ key, name }) => ({ value: key, label: name })),
    ...unopened.map((run) => ({ value: storedKey(run), label: `Stored: ${run.name}` })),
  ];
  const paired = typeof against !== 'string';

  function choose(value: string, take: (chosen: Source) => void): void {
    const opened = sources.find(({ key }) => key === value);
    const stored = unopened.find((run) => storedKey(run) === value);
    if (opened) take(opened);
    else if (stored) withStored(stored, take);
  }

  function compareWith(value: string): void {
    const replay = REPLAYS.find((option) => option.value === value);
    if (replay) show(source, replay.value);
    else choose(value, (other) => show(source, other));
  }

  return (
    <div className="row wrap replay-selects">
      <Select
        inline
        label={paired ? 'Run A' : 'Run'}
        value={source.key}
        options={runs}
        onChange={(value) => choose(value, (run) => show(run, run === against ? 'replay' : against))}
      />
      <Select
        inline
        label={paired ? 'Compare with B' : 'Compare with'}
        value={paired ? against.key : against}
        options={[...REPLAYS, ...runs.filter(({ value }) => value !== source.key)]}
        onChange={compareWith}
      />
    </div>
  );
}

/** `run` is null over the class table. */
export function Toolbar({ run }: { readonly run: OpenRun | null }): ReactNode {
  const source = run?.source;
  const classSize = useOpened((opened) => classOf(opened).length);
  const opened = useOpened(({ sources }) => Object.keys(sources).length);
  return (
    <div className="toolbar">
      {source && classSize > 0 && (
        <Button icon={Table2} onClick={() => chooseView('class')}>
          Class table
        </Button>
      )}
      <FileButton multiple onFiles={openPicked}>
        {source ? 'Open runs' : 'Add files'}
      </FileButton>
      {run && <RunChoice {...run} />}
      <span className="grow" />
      {source && (
        <Menu
          trigger={
            <Button variant="ghost" icon={FlaskConical}>
              Examples
            </Button>
          }
          items={EXAMPLES.map((example) => ({ label: example.label, onSelect: () => showExample(example) }))}
        />
      )}
      {source && opened > 1 && (
        <Button variant="ghost" icon={X} onClick={() => closeOne(source)}>
          Close this run
        </Button>
      )}
      <Button variant="ghost" icon={X} onClick={closeAll}>
        Close all
      </Button>
    </div>
  );
}
