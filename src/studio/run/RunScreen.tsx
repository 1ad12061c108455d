import { type ReactNode, useMemo } from 'react';
import { useFlags } from '../app/flags.ts';
import { type Delivery, useInbox } from '../app/inbox.ts';
import { useStep } from '../app/route.ts';
import { NeedsWorld } from '../document/NeedsWorld.tsx';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { useLongQuery, withdrawOn } from '../kernel-client/use-long-query.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { Busy, Button, ErrorState, Pane, toast } from '../ui/index.ts';
import { useSlow } from '../ui/use-pace.ts';
import { useSteadyHandler } from '../ui/use-steady-handler.ts';
import { BenchLayout } from './BenchLayout.tsx';
import { BenchPane } from './BenchPane.tsx';
import { BenchProgressBar } from './BenchProgressBar.tsx';
import { BenchTools } from './BenchTools.tsx';
import { chartedVessel, useDesk, useLooks } from './desk.ts';
import { change, runHistory } from './edits.ts';
import { NextAction } from './NextAction.tsx';
import { ProtocolChoice } from './ProtocolChoice.tsx';
import { useProtocols } from './protocols.ts';
import { RunMenu } from './RunMenu.tsx';
import { StepList } from './StepList.tsx';
import { StepPane } from './StepPane.tsx';
import { useBench, useStoredRun } from './store.ts';
import { useRun, useStepView, useTask } from './use-run.ts';
import { isAsGiven, specOf, type Visit } from './visit.ts';
import { endVisit } from './visiting.ts';
import { branchShown, type Protocols, stepsInCommon, switched } from './work.ts';
import './run.css';

const NO_PROTOCOLS: Protocols = new Map();

/** Most runs are done sooner. */
const SLOW_MS = 300;

async function runFiles(deliveries: readonly Delivery[]): Promise<void> {
  for (const { name, text } of deliveries) {
    const actions = await kernel.bench.readActions(text);
    if (actions.ok) change((work) => switched(work, actions.value), null);
    else toast(`${name}: ${actions.reason}`, { tone: 'danger' });
  }
}

function Bench({ visit, protocols }: { readonly visit: Visit | null; readonly protocols: Protocols }): ReactNode {
  const { student, presenter } = useFlags();
  const protocolShown = useLooks((looks) => looks.protocolShown ?? !presenter);
  const document = useDocument();
  const own = useBench();
  const axis = useLooks((looks) => looks.axis);
  const audience = useLooks((looks) => (student ? 'agent' : looks.audience));
  const work = visit?.work ?? own;
  const worldText = visit?.given.worldText ?? document.text;
  const { seed, actions } = work;
  const spec = useMemo(() => (visit ? specOf(visit) : { worldText, seed, actions }), [visit, worldText, seed, actions]);

  const task = useTask(worldText);
  const card = task.value;
  const chosen = useDesk((desk) => desk.vessel);
  const vessel = card && chartedVessel(card, chosen);
  const [selected, select] = useStep(actions.length);
  const { value: run, busy, error, progress } = useRun(spec, audience, selected, vessel);
  const slow = useSlow(busy && card !== undefined, SLOW_MS);
  // The last run stands in for a quick one, so that nothing flickers, and for a slow one only as far as they agree.
  const known = useMemo(() => (run && slow ? stepsInCommon(run.spec, spec) : spec.actions.length), [run, slow, spec]);
  const marks = useMemo(() => run?.marks.slice(0, known) ?? [], [run, known]);
  const step = Math.min(selected, marks.length);
  const seen = useStepView(run, step, vessel);
  // An answer for the evaluator may still be on the page while the agent's is on its way.
  const view = audience === 'agent' && seen.value?.evaluator ? { ...seen.value, evaluator: null } : seen.value;
  const onStep = useSteadyHandler((next: number): void => select(next === actions.length ? null : next));

  const fault = task.error ?? error ?? seen.error;
  if (fault) {
    return (
      <ErrorState
        title="This run could not be made"
        action={<Button onClick={runHistory.undo}>Undo the last change</Button>}
      >
        {fault}
      </ErrorState>
    );
  }
  if (!card || !(run || slow)) return <Busy label="Running the protocol…" />;

  const world = visit ? card.task.id : document.name;
  const described = [world, !work.edited && work.protocol, `seed ${seed}`].filter(Boolean).join(' ');
  const name = visit && isAsGiven(visit) ? visit.name : described;
  const menu = <RunMenu {...{ spec, name, world, student }} branch={branchShown(work)?.name} />;
  const tools = (
    <>
      {slow && <span className="muted">Running…</span>}
      <BenchTools audience={student ? null : audience} protocolShown={protocolShown} />
    </>
  );
  return (
    <>
      <BenchLayout
        protocol={
          protocolShown && (
            <Pane title="Protocol" flush actions={menu}>
              <ProtocolChoice card={card} protocols={protocols} work={work} maySave={!visit && !student} />
              <StepList {...{ card, actions, marks, selected }} onSelect={onStep} />
              {run && view && <NextAction {...{ card, spec, run, known, view }} step={selected} />}
            </Pane>
          )
        }
        bench={
          <Pane title="Bench" flush actions={tools}>
            <BenchProgressBar progress={progress} />
            {run && view && <BenchPane {...{ card, run, view, axis, onStep }} awaited={selected > known} />}
          </Pane>
        }
        step={view ? <StepPane card={card} view={view} /> : <Busy label="Waiting for the run…" />}
      />
      {run && (
        <Timeline
          marks={marks}
          step={step}
          onStep={onStep}
          axis={axis}
          onAxis={(next) => useLooks.setState({ axis: next })}
        />
      )}
    </>
  );
}

function VisitBar({ visit }: { readonly visit: Visit }): ReactNode {
  const home = useDocument((world) => world.name);
  const conditions = useLongQuery(
    (signal) => {
      withdrawOn(signal, kernel.runs.withdraw);
      return kernel.runs.conditions(specOf(visit));
    },
    [visit],
  ).value;
  return (
    <div className="toolbar visit-bar">
      <span className="grow">
        {isAsGiven(visit) ? 'Showing' : 'Showing your changes to'} <strong>{visit.name}</strong>.{' '}
        {conditions && `${conditions} `}
        Your own world and its run are unchanged.
      </span>
      <Button onClick={endVisit}>Back to {home}</Button>
    </div>
  );
}

export default function RunScreen(): ReactNode {
  const student = useFlags((flags) => flags.student);
  const visit = useStoredRun((stored) => (student ? null : stored.visit));
  const opened = useDocument((world) => world.opened);
  const protocols = useProtocols((saved) => (student ? NO_PROTOCOLS : saved));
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
      <VisitBar visit={visit} />
      <Bench key={visit.name} visit={visit} protocols={NO_PROTOCOLS} />
    </>
  );
}
