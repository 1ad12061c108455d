import { FlaskConical, Table2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { useStoredRuns } from '../storage/runs.ts';
import { Button, FileButton, Menu, Select } from '../ui/index.ts';
import { clearScreen, openPicked, useClass } from './class-store.ts';
import { EXAMPLES, showExample, storedKey, withStored } from './sources.ts';
import { type Source, show, useReplay } from './store.ts';

const REPLAYS = [
  { value: 'replay', label: 'Its own replay' },
  { value: 'design', label: 'The world in Design' },
  { value: 'design-as-run', label: 'Design, with the run’s changed laws and feedback' },
] as const;

function RunChoice({ source }: { readonly source: Source }): ReactNode {
  const { sources, against } = useReplay(useShallow(({ sources, against }) => ({ sources, against })));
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

export function Toolbar(): ReactNode {
  const source = useReplay((state) => (state.view === 'run' ? state.source : null));
  const classSize = useClass((state) => state.members.length);
  return (
    <div className="toolbar">
      {source && classSize > 0 && (
        <Button icon={Table2} onClick={() => useReplay.setState({ view: 'class' })}>
          Class table
        </Button>
      )}
      <FileButton multiple onFiles={openPicked}>
        {source ? 'Open runs' : 'Add files'}
      </FileButton>
      {source && <RunChoice source={source} />}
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
      <Button variant="ghost" icon={X} onClick={clearScreen}>
        Close all
      </Button>
    </div>
  );
}
