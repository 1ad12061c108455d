import { ArrowDown, ArrowUp, GitBranch, Pencil, Redo2, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import { IconButton } from '../ui/index.ts';
import { useDesk } from './desk.ts';
import { draftOf } from './draft.ts';
import { change, runHistory } from './edits.ts';
import { branched, moved, spliced } from './work.ts';

export interface StepToolsProps {
  readonly card: TaskCard;
  readonly actions: readonly Json[];
  /** It may be an action that is not run yet, or that lies past the end of the episode. */
  readonly selected: number;
}

export function startEditing({ card, actions }: StepToolsProps, step: number): void {
  useDesk.setState(({ draft }) => ({ editing: step, draft: draftOf(card, actions[step - 1], draft) }));
}

export function move(from: number, to: number): void {
  if (from !== to) change((work) => moved(work, from, to), to);
}

export function StepTools(props: StepToolsProps): ReactNode {
  const { actions, selected } = props;
  const canUndo = runHistory.useCanUndo();
  const canRedo = runHistory.useCanRedo();
  const none = selected === 0;
  const last = selected === actions.length;
  return (
    <div className="step-tools">
      <span className="grow truncate muted">{none ? 'Start' : `Step ${selected}`}</span>
      <IconButton icon={Pencil} label="Edit step" disabled={none} onClick={() => startEditing(props, selected)} />
      <IconButton
        icon={ArrowUp}
        repeats
        label="Move up"
        disabled={selected < 2}
        onClick={() => move(selected, selected - 1)}
      />
      <IconButton
        icon={ArrowDown}
        repeats
        label="Move down"
        disabled={none || last}
        onClick={() => move(selected, selected + 1)}
      />
      <IconButton
        icon={GitBranch}
        label="Branch from here"
        disabled={last}
        onClick={() => change((work) => branched(work, selected), null)}
      />
      <IconButton
        icon={Trash2}
        label="Delete step"
        disabled={none}
        onClick={() => change((work) => spliced(work, selected - 1, 1), last ? null : selected)}
      />
      <IconButton
        icon={Undo2}
        repeats
        label="Undo the last change to the run"
        disabled={!canUndo}
        onClick={runHistory.undo}
      />
      <IconButton
        icon={Redo2}
        repeats
        label="Redo the change to the run"
        disabled={!canRedo}
        onClick={runHistory.redo}
      />
    </div>
  );
}
