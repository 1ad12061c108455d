import { ChartNoAxesGantt, Download, FolderOpen, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../contract/words.ts';
import type { FamilyOffer, FamilyRequest } from '../../../worker/evaluations.ts';
import { useDocument } from '../../document/store.ts';
import { kernel } from '../../kernel-client/client.ts';
import { useJobState } from '../../kernel-client/jobs.ts';
import { useWorkerQuery } from '../../kernel-client/use-query.ts';
import {
  Busy,
  Button,
  Empty,
  ErrorState,
  FileButton,
  Menu,
  Notice,
  Pane,
  Progress,
  Segmented,
  Split,
} from '../../ui/index.ts';
import { FamilyPane } from './FamilyPane.tsx';
import { pickedFolder } from './folder.ts';
import { familyJob, folderJob, openFolder, runFamily } from './jobs.ts';
import { Report } from './Report.tsx';
import { type Origin, useEvaluate } from './store.ts';
import { useRequest } from './use-request.ts';
import { saveReport } from './ways-out.ts';
import './evaluate.css';

const ORIGINS = [
  { value: 'family', label: 'Run here' },
  { value: 'folder', label: 'From a folder' },
] as const;

const JOBS = { family: familyJob, folder: folderJob };

const FILES = {
  'summary.csv': 'A row for each task and agent',
  'comparisons.csv': 'A row for each pair of agents',
  'runs.csv': 'A row for each run',
  'report.json': 'All of these',
  'report.html': 'One page, with plots',
};

function Nothing({ origin }: { readonly origin: Origin }): ReactNode {
  return origin === 'family' ? (
    <Empty icon={ChartNoAxesGantt} title="No family has been run yet">
      The worlds of a family share one task card and differ in their hidden laws, so an agent has to experiment. Run
      one, or drop a folder that <code>chemworld evaluate</code> wrote.
    </Empty>
  ) : (
    <Empty icon={FolderOpen} title="No folder is open">
      Choose or drop a folder that <code>chemworld evaluate</code> wrote. Every record is verified by replay, on this
      computer.
    </Empty>
  );
}

function ResultsPane({ request }: { readonly request: FamilyRequest | null }): ReactNode {
  const origin = useEvaluate((state) => state.origin);
  const results = useEvaluate((state) => state[origin]);
  const stage = useEvaluate((state) => state.stages[origin]);
  const job = useJobState(JOBS[origin]);
  const familyRuns = useJobState(familyJob).running;
  const runs = request ? request.count * request.seeds * request.agents.length : 0;
  const outdated =
    request && results?.origin === 'family' && JSON.stringify(results.request) !== JSON.stringify(request);
  const files = Object.entries(FILES).map(([label, hint]) => ({
    label,
    hint,
    onSelect: () => results && saveReport(results, label),
  }));
  const actions = (
    <>
      <Segmented
        label="Results"
        value={origin}
        onChange={(next) => useEvaluate.setState({ origin: next, picked: null })}
        options={ORIGINS}
      />
      <Menu
        trigger={
          <Button variant="ghost" icon={Download} disabled={!results}>
            Export report
          </Button>
        }
        items={files}
      />
    </>
  );
  return (
    <Pane title="Evaluation" flush actions={actions}>
      <div className="toolbar">
        <Button
          variant="primary"
          icon={Play}
          disabled={runs === 0 || familyRuns}
          onClick={() => request && runFamily(request)}
        >
          Run the family
        </Button>
        <FileButton folder onFiles={(picked) => openFolder(pickedFolder(picked))}>
          Open a folder…
        </FileButton>
        {job.running ? (
          <div className="grow">
            <Progress label={stage ?? 'Working'} done={job.done} total={job.total} onCancel={JOBS[origin].cancel} />
          </div>
        ) : (
          <span className="muted" role="status">
            {request && origin === 'family' && `The set-up makes ${counted(runs, 'run')}.`}
            {outdated && ' These results are of an earlier set-up or world.'}
          </span>
        )}
      </div>
      {job.error && <Notice tone="danger">{job.error}</Notice>}
      {results ? <Report results={results} /> : !job.running && <Nothing origin={origin} />}
    </Pane>
  );
}

function Panes({ offer }: { readonly offer: FamilyOffer }): ReactNode {
  const asking = useRequest(offer);
  return (
    <Split sizes={[23, 77]} names={['Set-up', 'Evaluation']} first={1}>
      <FamilyPane offer={offer} asking={asking} />
      <ResultsPane request={asking.request} />
    </Split>
  );
}

export function Evaluate(): ReactNode {
  const worldText = useDocument((document) => document.text);
  const { value: offer, error } = useWorkerQuery(() => kernel.evaluations.offer(worldText), [worldText]);
  if (error) return <ErrorState title="The families could not be read">{error}</ErrorState>;
  return offer ? <Panes offer={offer} /> : <Busy label="Reading the families…" />;
}
