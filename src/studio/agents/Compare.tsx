import { ChartLine, Download, Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { counted } from '../../contract/words.ts';
import type { Setting } from '../../worker/agents.ts';
import { Chart, type Series } from '../charts/Chart.tsx';
import { ChartProvenance } from '../charts/provenance.ts';
import { useDocument } from '../document/store.ts';
import { useJobState } from '../kernel-client/jobs.ts';
import { downloadCsv } from '../ui/download-csv.ts';
import { Button, COLORS, Empty, Notice, Num, Pane, Progress, Split, seriesColor, Tabs } from '../ui/index.ts';
import { compareJob } from './jobs.ts';
import { ProfileTable } from './ProfileTable.tsx';
import { comparisonProvenance } from './provenance.ts';
import { RunList } from './RunList.tsx';
import { type Results, runsTable } from './results.ts';
import { SetupPane, type SetupProps } from './SetupPane.tsx';
import { type Arm, armName, armsOf, sameRuns } from './setup.ts';
import { useAgents } from './store.ts';

/** An agent keeps its colour, and its second world is dashed. One agent's parent and child take their own colours. */
function looksOf(arms: readonly Arm[]): { name: string; color: string; dashed: boolean }[] {
  return arms.map((arm) => {
    const forkColor = arms.length === 2 && (arm.world === 'parent' || arm.world === 'child') && COLORS[arm.world];
    return { name: armName(arm), color: forkColor || seriesColor(arm.index), dashed: arm.second };
  });
}

function curvesOf({ arms, groups }: Results): Series[] {
  return looksOf(arms).map((look, i) => {
    const { steps, best } = groups[i].curve;
    const [y, low, high] = (['mean', 'low', 'high'] as const).map((part) =>
      best.map((estimate) => estimate && Math.min(1, Math.max(0, estimate[part] ?? estimate.mean))),
    );
    return { ...look, kind: 'band', x: steps, y, low, high };
  });
}

function Findings({ results, setting }: { readonly results: Results; readonly setting: Setting }): ReactNode {
  const tab = useAgents((state) => state.findings);
  const curves = useMemo(() => curvesOf(results), [results]);
  const columns = looksOf(results.arms).map((look, i) => ({ ...look, values: results.groups[i] }));
  const { public_private_gap: gap, rank_confidence: confidence } = results.metrics;
  return (
    <Split direction="vertical" sizes={[50, 50]}>
      <div className="agents-chart">
        <Chart
          title="Best score so far"
          x={{ name: 'Actions', integer: true }}
          y={{ name: 'Mean and 95% interval' }}
          series={curves}
          height="fill"
        />
      </div>
      <Tabs
        label="Findings"
        value={tab}
        onChange={(findings) => useAgents.setState({ findings })}
        actions={
          gap !== null && (
            <span>
              <span className="muted">Public–private gap</span> <Num value={gap} digits={3} />
              <span className="muted"> · Rank confidence</span> <Num value={confidence} digits={3} />
            </span>
          )
        }
        tabs={[
          { id: 'profile', label: 'Side by side', content: <ProfileTable setting={setting} columns={columns} /> },
          { id: 'runs', label: 'Runs', content: <RunList results={results} /> },
        ]}
      />
    </Split>
  );
}

export function Compare({ worldText, setting, setup }: SetupProps & { readonly worldText: string }): ReactNode {
  const results = useAgents((state) => state.results);
  const job = useJobState(compareJob);
  const arms = useMemo(() => armsOf(worldText, setup, setting), [worldText, setup, setting]);
  const provenance = useMemo(() => results && comparisonProvenance(results), [results]);
  const count = arms.length * setup.seeds;

  function start(): void {
    void compareJob.start({ world: useDocument.getState().name, budget: setting.card.task.budget, arms });
  }

  function saveCsv(): void {
    const table = results && runsTable(results);
    if (table) downloadCsv(`${setting.card.task.id}-agents`, table.header, table.rows);
  }

  return (
    <Split sizes={[23, 77]} names={['Set-up', 'Comparison']} first={1}>
      <SetupPane setting={setting} setup={setup} />
      <Pane
        title="Comparison"
        flush
        actions={
          <Button variant="ghost" icon={Download} disabled={!results} onClick={saveCsv}>
            Runs as CSV
          </Button>
        }
      >
        <div className="toolbar">
          <Button variant="primary" icon={Play} disabled={count === 0 || job.running} onClick={start}>
            Run {counted(count, 'campaign')}
          </Button>
          {job.running ? (
            <div className="grow">
              <Progress label="Running" done={job.done} total={job.total} onCancel={compareJob.cancel} />
            </div>
          ) : (
            <span className="muted" role="status">
              {results && !sameRuns(results.arms, arms)
                ? 'These results are of an earlier set-up or world.'
                : `Every agent gets the same seeds and ${setting.card.task.budget} actions.`}
            </span>
          )}
        </div>
        {job.error && <Notice tone="danger">{job.error}</Notice>}
        {results && provenance ? (
          <ChartProvenance value={provenance}>
            {provenance.warnings.map((warning) => (
              <Notice key={warning} tone="warn">
                {warning}
              </Notice>
            ))}
            <Findings results={results} setting={setting} />
          </ChartProvenance>
        ) : (
          <Empty icon={ChartLine} title="No comparison yet">
            Choose the agents and the seeds, and run them to see who finds a good recipe soonest, and how each one
            works.
          </Empty>
        )}
      </Pane>
    </Split>
  );
}
