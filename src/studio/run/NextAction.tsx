import { GitBranch, Plus, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Json } from '../../contract/json.ts';
import type { RunSpec, StepView } from '../../worker/bench.ts';
import type { FormCard } from '../../worker/bench-card.ts';
import { Button } from '../ui/index.ts';
import { ActionForm } from './ActionForm.tsx';
import { useDesk } from './desk.ts';
import { actionOf, draftOf } from './draft.ts';
import { change } from './edits.ts';
import { type ShownRun, useValidation } from './use-run.ts';
import { branched, spliced, switched } from './work.ts';

interface NextActionProps {
  readonly card: FormCard;
  readonly spec: RunSpec;
  readonly run: ShownRun;
  /** How many of the actions of `spec` that run speaks for. */
  readonly known: number;
  /** The selected one, which may not have been run. */
  readonly step: number;
  readonly view: StepView;
}

function Ended({ step }: { readonly step: number }): ReactNode {
  return (
    <section className="next-action" aria-label="Next action">
      <h3>The episode ended at step {step}</h3>
      <p className="muted">Pick an earlier step to insert an action or branch from there, or run your own.</p>
      <div className="row">
        <Button variant="primary" icon={RotateCcw} onClick={() => change((work) => switched(work, []), null)}>
          Start an empty run
        </Button>
      </div>
    </section>
  );
}

/** The form, for the action that follows the cursor or for the one being edited. */
export function NextAction({ card, spec, run, known, step, view }: NextActionProps): ReactNode {
  const typed = useDesk((desk) => desk.draft);
  // An untouched form starts from the run's own first action, which suits its choice of materials.
  const first = spec.actions[0] ?? card.task.outline[0];
  const draft = useMemo(() => (typed.operation === '' ? draftOf(card, first) : typed), [card, first, typed]);
  const editing = useDesk((desk) => desk.editing);
  const action = actionOf(card, draft);
  const after = editing === null ? step : editing - 1;
  const { length } = run.marks;
  // Past its last mark, the worker's run may be a longer one that is half made.
  const validation = useValidation(run, Math.min(after, length), action);
  const atEnd = step === spec.actions.length;
  const beyondEnd = run.ended && Math.min(after, known) >= length;
  if (beyondEnd && editing === null) return <Ended step={length} />;
  const foreseen = after <= known && !beyondEnd;
  const followsView = foreseen && editing === null;

  function submit(submitted: Json): void {
    if (editing !== null) change((work) => spliced(work, after, 1, submitted), editing);
    else if (atEnd) change((work) => spliced(work, work.actions.length, 0, submitted), null);
    else change((work) => spliced(work, step, 0, submitted), step + 1);
  }

  const title = atEnd ? 'Next action' : step === 0 ? 'Before step 1' : `After step ${step}`;
  return (
    <section className="next-action" aria-label="Next action">
      <h3>{editing === null ? title : `Edit step ${editing}`}</h3>
      {followsView && view.reply?.experiment_ended && (
        <p className="muted">It starts a new experiment, in a fresh vessel.</p>
      )}
      <ActionForm
        card={card}
        draft={draft}
        onDraft={(next) => useDesk.setState({ draft: next })}
        available={followsView ? view.available : undefined}
        validation={foreseen ? validation : undefined}
        shelf={view.evaluator?.shelf ?? view.shelf}
        onSubmit={submit}
      >
        <Button type="submit" variant="primary" icon={editing === null && !atEnd ? Plus : undefined}>
          {editing !== null ? 'Apply' : atEnd ? 'Submit' : 'Insert'}
        </Button>
        {editing !== null && <Button onClick={() => useDesk.setState({ editing: null })}>Cancel</Button>}
        {editing === null && !atEnd && (
          <Button
            icon={GitBranch}
            title="Go on with this action in place of the later steps"
            onClick={() => change((work) => branched(work, step, action), null)}
          >
            Branch
          </Button>
        )}
      </ActionForm>
    </section>
  );
}
