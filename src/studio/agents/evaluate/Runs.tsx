// The runs behind the statistics. Each is a way to its timeline.
import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunRow } from '../../../worker/evaluations.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton, IconButton, Notice } from '../../ui/index.ts';
import { pickedFolder } from './folder.ts';
import { lendAgain } from './jobs.ts';
import { problemsOf, runText } from './measures.ts';
import { type Picked, pick, type Results, useEvaluate } from './store.ts';
import { openInDesign, openTimeline, runName, useAtHand } from './ways-out.ts';

interface OfResults {
  readonly results: Results;
}

const PROBLEMS_SHOWN = 200;

export function ChooseAgain({ results }: OfResults): ReactNode {
  if (useAtHand(results) || results.origin === 'family') return null;
  return (
    <Notice>
      <div className="row">
        <span className="grow">
          The figures were kept, but the records are on your disk. Choose “{results.name}” again to open a timeline or a
          world.
        </span>
        <FileButton folder onFiles={(files) => lendAgain(pickedFolder(files))}>
          Choose it again…
        </FileButton>
      </div>
    </Notice>
  );
}

function RunButton({ results, run, text }: OfResults & { readonly run: RunRow; readonly text: string }): ReactNode {
  return (
    <button
      type="button"
      className="evaluate-figure"
      title={`Open the timeline of ${runName(run)}`}
      disabled={!useAtHand(results)}
      onClick={() => openTimeline(results, run)}
    >
      {text}
    </button>
  );
}

export function Problems({ results, runs }: OfResults & { readonly runs: readonly RunRow[] }): ReactNode {
  return (
    <>
      <table className="table evaluate-table" aria-label="Failed runs">
        <thead>
          <tr>
            <th>Record</th>
            <th>Status</th>
            <th>Why</th>
          </tr>
        </thead>
        <tbody>
          {runs.slice(0, PROBLEMS_SHOWN).map((run) => (
            <tr key={run.record}>
              <th scope="row">
                {run.status === 'missing' ? run.record : <RunButton results={results} run={run} text={run.record} />}
              </th>
              <td>{run.status}</td>
              <td className="agents-value">{run.reason}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {runs.length > PROBLEMS_SHOWN && <p>These are the first {PROBLEMS_SHOWN}. The export runs.csv has them all.</p>}
    </>
  );
}

/** `runs` are one agent's, world by world and then seed by seed. */
function RunGrid({
  results,
  runs,
  measure,
}: OfResults & Pick<Picked, 'measure'> & { readonly runs: readonly RunRow[] }): ReactNode {
  const atHand = useAtHand(results);
  const { seeds } = results.plan;
  const worlds = Array.from({ length: runs.length / seeds.length }, (_, i) =>
    runs.slice(i * seeds.length, (i + 1) * seeds.length),
  );
  return (
    <table className="table evaluate-table" aria-label={`Runs of ${runs[0].agent}`}>
      <thead>
        <tr>
          <th>Runs of {runs[0].agent}</th>
          {seeds.map((seed) => (
            <th key={seed} className="number">
              Seed {seed}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {worlds.map((row) => (
          <tr key={row[0].world}>
            <th scope="row">
              <div className="row">
                {row[0].world}
                <IconButton
                  icon={Workflow}
                  label={`Open ${row[0].world} in Design`}
                  disabled={!atHand}
                  onClick={() => openInDesign(results, row[0].world)}
                />
              </div>
            </th>
            {row.map((run) => {
              const lost = run.status !== 'completed';
              const text = `${runText(run, measure)}${lost ? ` (${run.status})` : ''}`;
              return (
                <td key={run.seed} className="number" data-tone={lost ? 'danger' : undefined}>
                  {run.status === 'missing' ? text : <RunButton results={results} run={run} text={text} />}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RunsDialog({ results }: OfResults): ReactNode {
  const picked = useEvaluate((state) => state.picked);
  if (!picked) return null;
  const { task, agents, measure } = picked;
  const groups = agents.map((agent) => results.report.runs.filter((run) => run.task === task && run.agent === agent));
  // Other results have come since the cell was chosen.
  if (groups.some((runs) => runs.length === 0)) return null;
  const problems = problemsOf(groups.flat());
  return (
    <Dialog
      open
      onClose={() => pick(null)}
      title={`${measure.label}: ${agents.join(' against ')}`}
      description={`Every run on ${task}. Choose one to open its timeline on Replay.`}
    >
      <div className="stack evaluate-runs">
        <ChooseAgain results={results} />
        {groups.map((runs) => (
          <RunGrid key={runs[0].agent} results={results} runs={runs} measure={measure} />
        ))}
        {problems.length > 0 && <Problems results={results} runs={problems} />}
      </div>
    </Dialog>
  );
}
