import { CircleAlert, TriangleAlert, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../contract/words.ts';
import { Button, Pane, Verdict } from '../ui/index.ts';
import { useActions } from './canvas/use-actions.ts';
import { type Problem, useModel } from './model.ts';
import { selectionOfProblem } from './selection.ts';
import { UpgradeButton } from './Upgrade.tsx';
import { setView, showing } from './view.ts';

const MOST_SHOWN = 200;

export function ProblemList({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const { graph, current } = useModel();
  const actions = useActions();
  return (
    <ul className="problems">
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        const { severity, code, path, message, at, onKey, range, fix } = problem;
        const Icon = severity === 'error' ? CircleAlert : TriangleAlert;
        const show = (): void =>
          setView({
            selection: selectionOfProblem(graph, problem),
            ...showing('text'),
            spotlight: { at, onKey, edit: true },
          });
        return (
          <li key={index} data-tone={severity === 'error' ? 'danger' : 'warn'}>
            <button type="button" className="problem" title={`Show ${path || 'it'} in the text`} onClick={show}>
              <Icon role="img" aria-label={severity} />
              <span>
                {message}{' '}
                <span className="muted">
                  {path && `${path} · `}
                  {code} · line {range.line}
                </span>
              </span>
            </button>
            {fix && (
              <Button icon={Wrench} aria-disabled={!current} onClick={() => actions.mend(fix.edits)}>
                {fix.title}
              </Button>
            )}
            {code === 'superseded_physics' && <UpgradeButton />}
            {fix?.also && (
              <p className="problem-also">So that it adds no problem, the fix also does this: {fix.also.join('; ')}.</p>
            )}
          </li>
        );
      })}
      {problems.length > MOST_SHOWN && <li className="muted">and {problems.length - MOST_SHOWN} more</li>}
    </ul>
  );
}

function Outcome(): ReactNode {
  const { review } = useModel();
  if (!review) return 'Compiling…';
  const { compiled, diagnostics, warnings } = review;
  const words = compiled ? 'Compiles' : counted(diagnostics.length, 'error');
  return (
    <Verdict passed={!!compiled}>
      {warnings.length > 0 ? `${words}, ${counted(warnings.length, 'warning')}` : words}
    </Verdict>
  );
}

export function Problems(): ReactNode {
  const { problems, review, current } = useModel();
  const card = review?.compiled?.card;
  return (
    <Pane
      title="Problems"
      flush
      actions={
        <span className="row" role="status" aria-busy={!current}>
          <Outcome />
        </span>
      }
    >
      {problems.length > 0 && <ProblemList problems={problems} />}
      {card && (
        <p className="problems-none muted">
          {problems.length === 0 && 'No problems. '}An agent gets {counted(card.operations.length, 'operation')},{' '}
          {counted(card.instruments.length, 'instrument')} and a budget of {counted(card.task.budget, 'action')}.
        </p>
      )}
    </Pane>
  );
}
