import { Download, FastForward, FlaskConical, Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { AgentSpec, Watched } from '../../worker/agents.ts';
import { useFlags } from '../app/flags.ts';
import { useStep } from '../app/route.ts';
import { ChartProvenance } from '../charts/provenance.ts';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { useJobState } from '../kernel-client/jobs.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { Busy, Button, Empty, ErrorState, IconButton, Notice, Pane, Split } from '../ui/index.ts';
import { answered, saveTrajectory, showOnRun } from './calls.ts';
import { DecisionView } from './DecisionView.tsx';
import { restart } from './edits.ts';
import { type Pace, watchJob } from './jobs.ts';
import { ProfileTable } from './ProfileTable.tsx';
import { changeNotice, watchProvenance } from './provenance.ts';
import { ScoreChart } from './ScoreChart.tsx';
import { SetupPane, type SetupProps } from './SetupPane.tsx';
import { specOf } from './setup.ts';
import { useAgents } from './store.ts';

const NO_MARKS: Watched['marks'] = [];

interface ControlsProps {
  readonly spec: AgentSpec;
  readonly finished: boolean;
  readonly onMove: () => void;
}

function Controls({ spec, finished, onMove }: ControlsProps): ReactNode {
  const decisions = useAgents((state) => state.decisions);
  const paused = !useJobState(watchJob).running;
  const go = (pace: Pace): void => {
    void watchJob.start({ spec, pace });
    onMove();
  };
  const step = (): void => {
    watchJob.cancel();
    useAgents.setState({ decisions: decisions + 1 });
    onMove();
  };
  return (
    <>
      <Button
        variant="primary"
        usesFields={paused}
        icon={paused ? Play : Pause}
        disabled={finished}
        onClick={() => (paused ? go('running') : watchJob.cancel())}
      >
        {paused ? 'Run agent' : 'Pause agent'}
      </Button>
      <Button icon={StepForward} usesFields repeats disabled={finished} onClick={step}>
        Step
      </Button>
      <Button icon={FastForward} usesFields disabled={finished} onClick={() => go('racing')}>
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
  const { value: watched, error } = useWorkerQuery(
    () => answered(kernel.agents.watch(spec, decisions)),
    [spec, decisions],
  );
  const world = useDocument((document) => document.name);
  const provenance = useMemo(() => watched && watchProvenance(world, spec, watched), [world, spec, watched]);
  const remark = watched && changeNotice(watched);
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
      <Split sizes={[23, 48, 29]} names={['Set-up', 'Campaign', 'Decision']} first={1}>
        <SetupPane setting={setting} setup={setup} />
        <Pane
          title="Campaign"
          flush
          actions={
            <>
              <Button
                variant="ghost"
                icon={FlaskConical}
                usesFields
                disabled={marks.length === 0}
                onClick={() => showOnRun(spec, name, marks.length, step)}
              >
                Open on Run
              </Button>
              {!student && (
                <IconButton
                  icon={Download}
                  usesFields
                  label="Save the trajectory"
                  disabled={!finished}
                  onClick={() => saveTrajectory(spec, name)}
                />
              )}
            </>
          }
        >
          <div className="toolbar">
            <Controls spec={spec} finished={finished || Boolean(error)} onMove={() => setStep(null)} />
            <span className="grow agents-count muted num" role="status">
              {finished ? 'Finished: ' : ''}
              {marks.length} of {setting.card.task.budget} actions
            </span>
          </div>
          {error && <ErrorState title="This run could not be made">{error}</ErrorState>}
          {!error && !watched && <Busy />}
          {remark && <Notice tone="warn">{remark}</Notice>}
          {watched && provenance && (
            <Split direction="vertical" sizes={[52, 48]}>
              <div className="agents-chart">
                <ChartProvenance value={provenance}>
                  <ScoreChart
                    card={setting.card}
                    watched={watched}
                    misled={spec.feedback !== null}
                    step={step}
                    onSeek={seek}
                  />
                </ChartProvenance>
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
