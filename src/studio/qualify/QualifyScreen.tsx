import { BadgeCheck, Download, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { NeedsWorld } from '../document/NeedsWorld.tsx';
import { useDocument } from '../document/store.ts';
import { useWorld } from '../document/use-world.ts';
import { useJobState } from '../kernel-client/jobs.ts';
import { Button, download, Empty, ErrorState, fileStem, Pane, Progress, Segmented, Split } from '../ui/index.ts';
import { Cases } from './Cases.tsx';
import { outdatedRemark } from './outdated.ts';
import { Ranges } from './Ranges.tsx';
import { Summary } from './Summary.tsx';
import { type Finished, QUALIFICATIONS, type Subject, start, useSubject } from './store.ts';
import './qualify.css';

const WORDS = {
  world: {
    start: 'Qualify my world',
    running: 'Qualifying this world',
    title: 'Does this world hold up across its ranges?',
    about:
      'Recipes are generated over its materials, seeds and parameter ranges, and run with its own wiring and laws. Each must commit, close once, conserve mass and energy, reconcile its resources, show nothing private and replay exactly.',
  },
  census: {
    start: 'Run the census',
    running: 'Running the census',
    title: "Rerun the paper's qualification census",
    about:
      "Every row of the paper's Table 11 is computed here, in this browser: 1,786 reference recipes, 52 generated compositions, the probes, the use cases and the forks. Five further rows test rollbacks after execution, noise and the physics.",
  },
} as const;

const SUBJECTS = [
  { value: 'world', label: 'This world' },
  { value: 'census', label: "The paper's census" },
] as const;

async function exportReport(finished: Finished): Promise<void> {
  const remark = await outdatedRemark(finished);
  const report = { ...(remark && { out_of_date: remark }), ...finished.report };
  download(`${fileStem(report.world ?? 'census')}.qualification.json`, `${JSON.stringify(report, null, 2)}\n`);
}

function Results({ subject, finished }: { readonly subject: Subject; readonly finished: Finished }): ReactNode {
  const rowId = QUALIFICATIONS[subject].store((state) => state.row);
  const { report, verdicts } = finished;
  const row = report.rows.find(({ id }) => id === rowId) ?? report.rows.find(({ ok }) => !ok) ?? report.rows[0];
  const summary = (
    <Pane title="Report">
      <Summary subject={subject} finished={finished} selected={row.id} />
    </Pane>
  );
  const cases = (
    <Pane title="Cases">
      <Cases key={row.id} row={row} verdicts={verdicts} />
    </Pane>
  );
  if (subject === 'census') {
    return (
      <Split key={subject} sizes={[52, 48]} names={['Summary', 'Cases']}>
        {summary}
        {cases}
      </Split>
    );
  }
  return (
    <Split key={subject} sizes={[32, 37, 31]} names={['Summary', 'Ranges', 'Cases']}>
      {summary}
      <Pane title="Parameter ranges">
        <Ranges report={report} verdicts={verdicts} />
      </Pane>
      {cases}
    </Split>
  );
}

function Body({ subject }: { readonly subject: Subject }): ReactNode {
  const { store, job } = QUALIFICATIONS[subject];
  const finished = store((state) => state.finished);
  const { running, done, total, error } = useJobState(job);
  const words = WORDS[subject];
  const button = (label: string): ReactNode => (
    <Button variant="primary" icon={Play} onClick={() => start(subject)}>
      {label}
    </Button>
  );
  if (running) {
    const label = total === 0 ? 'Generating the cases' : 'Batches of cases';
    return (
      <Empty
        icon={BadgeCheck}
        title={words.running}
        action={<Progress label={label} done={done} total={total} onCancel={job.cancel} />}
      >
        You can work on other screens meanwhile.
      </Empty>
    );
  }
  if (error) {
    return (
      <ErrorState title="The qualification stopped" action={button('Try again')}>
        {error}
      </ErrorState>
    );
  }
  if (finished) return <Results subject={subject} finished={finished} />;
  return (
    <Empty icon={BadgeCheck} title={words.title} action={button(words.start)}>
      {words.about}
    </Empty>
  );
}

export default function QualifyScreen(): ReactNode {
  const subject = useSubject((state) => state.subject);
  const { store, job } = QUALIFICATIONS[subject];
  const finished = store((state) => state.finished);
  const { running } = useJobState(job);
  const name = useDocument((world) => world.name);
  const { problem } = useWorld();
  const shown = !running && (subject === 'census' || problem === null);
  return (
    <>
      <div className="pane-head qualify-toolbar">
        <Segmented
          label="What to qualify"
          value={subject}
          options={SUBJECTS}
          onChange={(value) => useSubject.setState({ subject: value })}
        />
        <span className="grow truncate muted">{subject === 'world' && name}</span>
        {finished && shown && (
          <>
            <Button icon={Download} onClick={() => exportReport(finished)}>
              Export JSON
            </Button>
            <Button variant="primary" icon={Play} onClick={() => start(subject)}>
              Run again
            </Button>
          </>
        )}
      </div>
      {subject === 'world' ? (
        <NeedsWorld>
          <Body subject="world" />
        </NeedsWorld>
      ) : (
        <Body subject="census" />
      )}
    </>
  );
}
