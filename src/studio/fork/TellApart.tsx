import { Check, Download, Search } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Judgement } from '../../worker/forks.ts';
import { goTo } from '../app/route.ts';
import { useJobState } from '../kernel-client/jobs.ts';
import { Button, download, Empty, formatDuration, formatNumber, Notice, Num, Progress } from '../ui/index.ts';
import { apartJob } from './apart-job.ts';
import { type ApartPlan, type ApartResult, isInUse, staleness } from './apart-plan.ts';
import { setUp, showTab, useFork } from './store.ts';

type Cell = (protocol: Judgement, instruments: ApartResult['instruments']) => ReactNode;

const ROWS: Readonly<Record<string, Cell>> = {
  Gap: ({ gap, gap_range: [least, most] }) => (
    <>
      <strong>
        <Num value={gap} unit="σ" digits={3} />
      </strong>
      {least < most && (
        <span className="muted"> ({`${formatNumber(least, 3)} to ${formatNumber(most, 3)}`} by seed)</span>
      )}
    </>
  ),
  Reading: ({ reading }, instruments) =>
    reading ? `${reading.channel}, ${instruments[reading.instrument]}, step ${reading.step}` : 'None',
  'Parent → child': ({ reading }) =>
    reading ? (
      <>
        <Num value={reading.parent} /> → <Num value={reading.child} unit={reading.unit} />
      </>
    ) : (
      '–'
    ),
  'Noise σ': ({ reading }) => <Num value={reading?.sd} unit={reading?.unit} digits={2} />,
  'Runs needed': ({ repeats }) => (repeats === null ? 'No number would do' : <Num value={repeats} />),
  'One run': ({ cost, time_s }) => `costs ${formatNumber(cost, 3)}, takes ${formatDuration(time_s)}`,
  'Cost of all runs': ({ cost, repeats }) => <Num value={repeats && cost * repeats} digits={3} />,
};

/** Shows it at its deciding reading, which is its last step. */
function takeUp({ actions, reading }: Judgement): void {
  setUp({ deciding: actions, source: 'deciding' });
  useFork.setState(({ shown }) => ({ shown: { ...shown, channel: reading?.channel ?? null } }));
  showTab('compare');
  goTo('fork', null);
}

function Findings({ result, stale }: { readonly result: ApartResult; readonly stale: boolean }): ReactNode {
  const { plan, separation, steps, instruments } = result;
  const { separable, verdict, caveats, method, present, best } = separation;
  const tone = separable ? 'ok' : 'warn';
  return (
    <>
      <Notice tone={stale ? 'info' : tone}>
        <strong>{verdict}</strong> {caveats.join(' ')}
      </Notice>
      <table className="table fork-rows fork-apart" aria-label="Separation">
        <thead>
          <tr>
            <td />
            <th>Present: {plan.source}</th>
            {best && <th>Best found</th>}
          </tr>
        </thead>
        <tbody>
          {Object.entries(ROWS).map(([name, cell]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{cell(present, instruments)}</td>
              {best && <td>{cell(best, instruments)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {best && (
        <ol className="fork-apart-steps" aria-label="Best protocol">
          {steps.map(({ name, values }, i) => (
            <li key={i}>
              <strong>{name}</strong> {values}
            </li>
          ))}
        </ol>
      )}
      <p className="muted fork-apart-method">{method}</p>
    </>
  );
}

export function TellApart({ plan }: { readonly plan: ApartPlan }): ReactNode {
  const job = useJobState(apartJob);
  const result = useFork((fork) => fork.apart);
  const { spec, change, source } = plan;
  const [stale, inUse] = useMemo(() => {
    const now = { spec, change, source };
    return result ? [staleness(result, now), isInUse(result, now)] : [null, false];
  }, [result, spec, change, source]);
  const best = result?.separation.best;
  return (
    <div className="stack fork-sweep">
      <div className="fork-sweep-fields">
        <Button
          variant={best && !stale ? undefined : 'primary'}
          icon={Search}
          usesFields
          disabled={job.running}
          onClick={() => void apartJob.start(plan)}
        >
          Find the experiment
        </Button>
        {best && (
          <>
            <Button variant={stale ? undefined : 'primary'} icon={Check} disabled={inUse} onClick={() => takeUp(best)}>
              {inUse ? 'This is the fork’s protocol' : 'Use this protocol'}
            </Button>
            <Button
              icon={Download}
              onClick={() => download('tell-apart.json', `${JSON.stringify(best.actions, null, 2)}\n`)}
            >
              Save actions
            </Button>
          </>
        )}
      </div>
      {job.running && (
        <Progress label="Trying protocols" done={job.done} total={job.total} onCancel={apartJob.cancel} />
      )}
      {job.error && <Notice tone="danger">{job.error}</Notice>}
      {!result && !job.running && (
        <Empty title="Which experiment decides between them?">
          Searches the task’s operations, settings and instruments for the reading that differs most between parent and
          child, in units of its noise.
        </Empty>
      )}
      {result && stale && (
        <Notice tone="warn">
          {stale} since this search, so its result is out of date. It was for {result.separation.subject}.
        </Notice>
      )}
      {result && <Findings result={result} stale={stale !== null} />}
    </div>
  );
}
