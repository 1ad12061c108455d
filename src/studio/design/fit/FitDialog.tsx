import { type ClipboardEvent, type DragEvent, type ReactNode, useMemo } from 'react';
import { looksMeasured } from '../../../formats/looks-measured.ts';
import type { Outcome, Setup, Survey } from '../../../worker/fit.ts';
import { useDocument } from '../../document/store.ts';
import { kernel } from '../../kernel-client/client.ts';
import { useJobState } from '../../kernel-client/jobs.ts';
import { useWorkerQuery } from '../../kernel-client/use-query.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { carriesFiles } from '../../ui/files.tsx';
import { Busy, Button, Empty, messageOf, Notice, Progress, toast } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import { FitCharts } from './FitCharts.tsx';
import { Correlations, LawTable, shortNames } from './LawTable.tsx';
import { standingOf } from './standing.ts';
import { applyFit, BLANK, fitJob, takeTable, takeTableFile, useFitting } from './store.ts';
import { TableForm } from './TableForm.tsx';
import './fit.css';

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData.getData('text/plain');
  // Part of a table is for the field that it lands in, and a whole one takes the place of the table.
  if (!looksMeasured(text) && (event.target as Element).matches('textarea, input:not([type=checkbox])')) return;
  event.preventDefault();
  if (text.trim().includes('\n') || looksMeasured(text)) takeTable(text);
}

function onDragOver(event: DragEvent): void {
  if (carriesFiles(event)) event.preventDefault();
}

function onDrop(event: DragEvent): void {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  const [file, another] = event.dataTransfer.files;
  if (another) toast('Drop one table. A column "Run" or "T (°C)" tells its experiments apart.', { tone: 'warn' });
  else takeTableFile(file.name, file);
}

function Results({ survey, outcome }: { readonly survey: Survey; readonly outcome?: Outcome }): ReactNode {
  if (!survey.table)
    return <Empty title="No measurements yet">Paste cells from a spreadsheet, or drop a CSV file.</Empty>;
  if (!survey.table.ok) return <Notice tone="danger">{survey.table.reason}</Notice>;
  const { plots } = survey.table.value;
  const warnings = outcome?.warnings.map(shortNames) ?? [];
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <FitCharts plots={outcome?.plots ?? plots} fitted={outcome !== undefined} warnings={warnings} />
    </>
  );
}

export default function FitDialog(): ReactNode {
  const text = useDocument((state) => state.text);
  const id = String(useModel().document.composition_id);
  const { entered, last } = useFitting();
  const job = useJobState(fitJob);
  const example = useWorkerQuery(() => kernel.fit.example(id), [id]);
  const wanted = useMemo((): Setup => ({ ...BLANK, ...example.value, ...entered }), [example.value, entered]);
  const query = useWorkerQuery(example.busy ? null : () => kernel.fit.survey(text, wanted), [text, wanted]);
  const survey = query.value?.ok ? query.value.value : undefined;
  const problem = query.error ?? example.error ?? (query.value?.ok === false ? query.value.reason : null);

  const { setup, outcome, applied, lacking } = standingOf(wanted, survey, last);
  const tableNotes = survey?.table?.ok ? survey.table.value.notes : [];
  const lawNotes = outcome && survey ? [...outcome.notes, ...survey.notes] : [];
  const apply = (): void => {
    if (outcome) applyFit(outcome).catch((error) => toast(messageOf(error), { tone: 'danger' }));
  };

  const footer = (
    <>
      <div className="grow">
        {job.running ? (
          <Progress label="Fitting, start by start" done={job.done} total={job.total} onCancel={fitJob.cancel} />
        ) : outcome ? (
          <p role="status">
            <strong>{outcome.converged ? 'Converged.' : 'Not converged.'}</strong> {outcome.squares}{' '}
            {applied && 'The world has these values.'}
          </p>
        ) : (
          <span className="muted">{lacking}</span>
        )}
      </div>
      <Button
        variant={outcome ? undefined : 'primary'}
        usesFields
        disabled={lacking !== null || job.running}
        onClick={() => void fitJob.start({ text, setup })}
      >
        Fit
      </Button>
      <Button variant={outcome ? 'primary' : undefined} disabled={!outcome?.converged || applied} onClick={apply}>
        Apply to the world
      </Button>
    </>
  );
  return (
    <div className="fit-events" {...{ onPaste, onDragOver, onDrop }}>
      <Dialog
        wide
        open
        onClose={() => useFitting.setState({ open: false })}
        title="Fit to data"
        description="Least squares on concentrations against time, at constant temperature and volume."
        footer={footer}
      >
        <div className="fit" data-shares-undo>
          <div className="stack">
            <TableForm setup={setup} survey={survey} />
            {tableNotes.length > 0 && <Notice>{tableNotes.join(' ')}</Notice>}
            {survey && <LawTable laws={survey.laws} ticked={setup.paths} outcome={outcome} />}
            {lawNotes.length > 0 && <p className="muted">{shortNames(lawNotes.join(' '))}</p>}
            {outcome && outcome.laws.length > 1 && <Correlations outcome={outcome} />}
          </div>
          <div className="stack">
            {problem && <Notice tone="danger">The mechanism must be mended first. {problem}</Notice>}
            {job.error && <Notice tone="danger">{shortNames(job.error)}</Notice>}
            {survey ? <Results survey={survey} outcome={outcome} /> : !problem && <Busy />}
          </div>
        </div>
      </Dialog>
    </div>
  );
}
