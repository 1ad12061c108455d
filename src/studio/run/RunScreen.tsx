import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { useFlags } from '../app/flags.ts';
import { type Delivery, useInbox } from '../app/inbox.ts';
import { useStep } from '../app/route.ts';
import { NeedsWorld } from '../document/NeedsWorld.tsx';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { Busy, Button, ErrorState, Pane, Segmented, Split, toast } from '../ui/index.ts';
import { BenchPane } from './BenchPane.tsx';
import { NextAction } from './NextAction.tsx';
import { ProtocolChoice } from './ProtocolChoice.tsx';
import { RunMenu } from './RunMenu.tsx';
import { StepList } from './StepList.tsx';
import { StepPane } from './StepPane.tsx';
import { change, endVisit, undoChange, useBench, useDesk, type Visit } from './store.ts';
import { useRun, useStepView, useTask } from './use-run.ts';
import { type Protocols, switched } from './work.ts';
import './run.css';

const NO_PROTOCOLS: Protocols = new Map();
const AUDIENCES = [
  { value: 'evaluator', label: 'Evaluator’s view' },
  { value: 'agent', label: 'Agent’s view' },
] as const;

async function runFiles(deliveries: readonly Delivery[]): Promise<void> {
  for (const { name, text } of deliveries) {
    const actions = await kernel.bench.readActions(text);
    if (actions.ok) change((work) => switched(work, actions.value), null);
    else toast(`${name}: ${actions.reason}`, { tone: 'danger' });
  }
}

function Bench({ visit, protocols }: { readonly visit: Visit | null; readonly protocols: Protocols }): ReactNode {
  const student = useFlags((flags) => flags.student);
  const document = useDocument();
  const own = useBench();
  const axis = useDesk((desk) => desk.axis);
  const audience = useDesk((desk) => (student ? 'agent' : desk.audience));
  const { work, worldText, name, options } = visit ?? { work: own, worldText: document.text, name: document.name };
  const { seed, actions } = work;
  const spec = useMemo(() => ({ worldText, seed, actions, options }), [worldText, seed, actions, options]);

  const task = useTask(worldText);
  const { value: run, busy, error } = useRun(spec, audience);
  const [selected, select] = useStep(actions.length);
  const step = Math.min(selected, run?.marks.length ?? 0);
  const seen = useStepView(spec, run, step, audience);
  // The verdict on an action is shown first, and the charts follow.
  const charted = useDeferredValue(run);
  const [card, view] = [task.value, seen.value];

  const fault = task.error ?? error ?? seen.error;
  if (fault) {
    return (
      <ErrorState
        title="This run could not be made"
        action={<Button onClick={undoChange}>Undo the last change</Button>}
      >
        {fault}
      </ErrorState>
    );
  }
  if (!card || !run || !view) return <Busy label="Running the protocol…" />;

  const onStep = (next: number): void => {
    useDesk.setState({ editing: null });
    select(next === actions.length ? null : next);
  };
  // An answer for the evaluator may still be on the page while the agent's is on its way.
  const shown = audience === 'agent' ? { ...view, evaluator: null } : view;
  return (
    <>
      <Split sizes={[23, 49, 28]}>
        <Pane
          title="Protocol"
          flush
          actions={
            <RunMenu
              spec={spec}
              world={name}
              protocol={work.edited ? null : work.protocol}
              steps={run.marks.length}
              student={student}
            />
          }
        >
          <ProtocolChoice card={card} protocols={protocols} work={work} maySave={!visit && !student} />
          <StepList card={card} actions={actions} marks={run.marks} selected={selected} onSelect={onStep} />
          <NextAction card={card} spec={spec} run={run} step={step} available={view.available} />
        </Pane>
        <Pane
          title="Bench"
          flush
          actions={
            <>
              <span className="bench-busy muted" role="status">
                {busy && <span>Running…</span>}
              </span>
              {!student && (
                <Segmented
                  label="View"
                  value={audience}
                  onChange={(next) => useDesk.setState({ audience: next })}
                  options={AUDIENCES}
                />
              )}
            </>
          }
        >
          <BenchPane card={card} run={charted ?? run} view={shown} axis={axis} onStep={onStep} />
        </Pane>
        <StepPane card={card} view={shown} />
      </Split>
      <Timeline
        marks={run.marks}
        step={step}
        onStep={onStep}
        axis={axis}
        onAxis={(next) => useDesk.setState({ axis: next })}
      />
    </>
  );
}

export default function RunScreen(): ReactNode {
  const visit = useDesk((desk) => desk.visit);
  const { name, opened } = useDocument();
  const protocols = useDesk((desk) => desk.protocols);
  useInbox('run', runFiles);
  if (!visit) {
    return (
      <NeedsWorld>
        {protocols ? <Bench key={opened} visit={null} protocols={protocols} /> : <Busy label="Running the protocol…" />}
      </NeedsWorld>
    );
  }
  return (
    <>
      <div className="toolbar visit-bar">
        <span className="grow truncate">
          Showing <strong>{visit.name}</strong>. Your own world and its run are unchanged.
        </span>
        <Button onClick={endVisit}>Back to {name}</Button>
      </div>
      <Bench key={visit.name} visit={visit} protocols={NO_PROTOCOLS} />
    </>
  );
}
