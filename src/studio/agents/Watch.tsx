import { Download, FastForward, FlaskConical, Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Watched } from '../../worker/agents.ts';
import { useFlags } from '../app/flags.ts';
import { useStep } from '../app/route.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { Busy, Button, Empty, ErrorState, IconButton, Pane, Split } from '../ui/index.ts';
import { answered, saveTrajectory, showOnRun } from './calls.ts';
import { DecisionView } from './DecisionView.tsx';
import { ProfileTable } from './ProfileTable.tsx';
import { ScoreChart } from './ScoreChart.tsx';
import { SetupPane, type SetupProps } from './SetupPane.tsx';
import { specOf } from './setup.ts';
import { type Pace, restart, useAgents } from './store.ts';

const PACES = { running: { decisions: 1, pause_ms: 250 }, racing: { decisions: 200, pause_ms: 0 } };
const NO_MARKS: Watched['marks'] = [];

/** Asks for the next decisions once the last have arrived, so that Pause takes hold at once. */
function usePace(watched: Watched | undefined, busy: boolean): void {
  const pace = useAgents((state) => state.pace);
  useEffect(() => {
    if (pace === 'paused' || busy) return undefined;
    if (!watched || watched.finished) return void useAgents.setState({ pace: 'paused' });
    const { decisions, pause_ms } = PACES[pace];
    const timer = setTimeout(() => useAgents.setState({ decisions: watched.marks.length + decisions }), pause_ms);
    return () => clearTimeout(timer);
  }, [pace, watched, busy]);
}

function Controls({ finished, onMove }: { readonly finished: boolean; readonly onMove: () => void }): ReactNode {
  const { pace, decisions } = useAgents();
  const paused = pace === 'paused';
  const go = (next: Pace, more = 0): void => {
    useAgents.setState({ pace: next, decisions: decisions + more });
    onMove();
  };
  return (
    <>
      <Button
        variant="primary"
        icon={paused ? Play : Pause}
        disabled={finished}
        onClick={() => go(paused ? 'running' : 'paused')}
      >
        {paused ? 'Run agent' : 'Pause agent'}
      </Button>
      <Button icon={StepForward} repeats disabled={finished} onClick={() => go('paused', 1)}>
        Step
      </Button>
      <Button icon={FastForward} disabled={finished} onClick={() => go('racing')}>
        Finish
      </Button>
      <IconButton icon={RotateCcw} label="Start again" disabled={decisions === 0} onClick={restart} />
    </>
  );
}

export function Watch({ worldText, setting, setup }: SetupProps & { readonly worldText: string }): ReactNode {
  const student = useFlags((flags) => flags.student);
  const decisions = useAgents((state) => state.decisions);
  const spec = useMemo(() => specOf(worldText, setup), [worldText, setup]);
  const {
    value: watched,
    busy,
    error,
  } = useWorkerQuery(() => answered(kernel.agents.watch(spec, decisions)), [spec, decisions]);
  usePace(watched, busy);
  const marks = watched?.marks ?? NO_MARKS;
  const [step, setStep] = useStep(marks.length);
  const { value: decision } = useWorkerQuery(step > 0 ? () => answered(kernel.agents.decision(spec, step)) : null, [
    spec,
    step,
  ]);
  const seek = (next: number): void => setStep(next >= marks.length ? null : next);
  const name = `${setting.agents.find((agent) => agent.name === spec.agent)?.label}, seed ${spec.seed}`;
  const finished = watched?.finished ?? false;
  return (
    <>
      <Split sizes={[21, 49, 30]} names={['Set-up', 'Campaign', 'Decision']} first={1}>
        <SetupPane setting={setting} setup={setup} />
        <Pane
          title="Campaign"
          flush
          actions={
            <>
              <Button
                variant="ghost"
                icon={FlaskConical}
                disabled={marks.length === 0}
                onClick={() => showOnRun(spec, name, marks.length, step)}
              >
                Open on Run
              </Button>
              {!student && (
                <IconButton
                  icon={Download}
                  label="Save the trajectory"
                  disabled={!finished}
                  onClick={() => saveTrajectory(spec, name)}
                />
              )}
            </>
          }
        >
          <div className="toolbar">
            <Controls finished={finished || Boolean(error)} onMove={() => setStep(null)} />
            <span className="grow agents-count muted num" role="status">
              {finished ? 'Finished: ' : ''}
              {marks.length} of {setting.card.task.budget} actions
            </span>
          </div>
          {error && <ErrorState title="This run could not be made">{error}</ErrorState>}
          {!error && !watched && <Busy />}
          {watched && (
            <Split direction="vertical" sizes={[52, 48]}>
              <div className="agents-chart">
                <ScoreChart
                  card={setting.card}
                  watched={watched}
                  misled={spec.feedback !== null}
                  step={step}
                  onSeek={seek}
                />
              </div>
              <ProfileTable
                setting={setting}
                columns={[{ name: `Up to step ${step}`, values: decision?.profile ?? watched.unplayed }]}
              />
            </Split>
          )}
        </Pane>
        <Pane title="Decision">
          {decision ? (
            <DecisionView card={setting.card} decision={decision} />
          ) : (
            <Empty title="Before the first decision">
              The agent has only the task card. {setting.card.task.description} Press Step to see what it does, and why.
            </Empty>
          )}
        </Pane>
      </Split>
      <Timeline marks={marks} step={step} onStep={seek} />
    </>
  );
}
