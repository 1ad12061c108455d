import { type KeyboardEvent, memo, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { StepMark } from '../../worker/bench.ts';
import { useFlags } from '../app/flags.ts';
import { Button, Empty, StatusMark, useSize } from '../ui/index.ts';
import { useSteadyHandler } from '../ui/use-steady-handler.ts';
import { describeAction } from './action-words.ts';
import { change } from './edits.ts';
import { blockAt, rowForKey, rowsToDraw } from './row-window.ts';
import { move, StepTools, type StepToolsProps, startEditing } from './StepTools.tsx';
import { switched } from './work.ts';

const ROW_REM = 1.75;

interface StepListProps extends StepToolsProps {
  readonly marks: readonly StepMark[];
  readonly onSelect: (step: number) => void;
}

interface RowHandlers {
  readonly onSelect: (step: number) => void;
  readonly onEdit: (step: number) => void;
  readonly onKeyDown: (event: KeyboardEvent, step: number) => void;
  readonly onFocus: (step: number) => void;
  readonly onDrag: (step: number | null) => void;
}

interface RowProps extends RowHandlers {
  readonly card: TaskCard;
  readonly action: Json;
  readonly step: number;
  readonly status: StepMark['status'] | undefined;
  readonly current: boolean;
  readonly tabbable: boolean;
  /** The step that is being dragged. */
  readonly dragged: number | null;
}

const Row = memo(function Row({ card, action, step, status, current, tabbable, dragged, ...on }: RowProps): ReactNode {
  const { name, values } = describeAction(action, card);
  return (
    <button
      type="button"
      className="step-row"
      title={`${name} ${values}`}
      aria-current={current ? 'step' : undefined}
      tabIndex={tabbable ? 0 : -1}
      draggable
      onClick={() => on.onSelect(step)}
      onDoubleClick={() => on.onEdit(step)}
      onKeyDown={(event) => on.onKeyDown(event, step)}
      onFocus={() => on.onFocus(step)}
      onDragStart={() => on.onDrag(step)}
      onDragEnd={() => on.onDrag(null)}
      onDragOver={(event) => dragged !== null && event.preventDefault()}
      onDrop={() => dragged !== null && move(dragged, step)}
    >
      <span className="step-number">{step}</span>
      {status ? <StatusMark status={status} compact /> : <span className="muted">Not run:</span>}
      <span className="truncate">
        <strong>{name}</strong> <span className="muted">{values}</span>
      </span>
    </button>
  );
});

function Rows(props: StepListProps): ReactNode {
  const { card, actions, marks, selected, onSelect } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<number | null>(null);
  const { rem, height } = useSize(scroller);
  const row = ROW_REM * rem;
  const inView = Math.ceil(height / row);
  const current = Math.max(0, selected - 1);
  // Reading the element's own scrollTop would lay the page out.
  const scrolled = useRef(0);
  const [block, setBlock] = useState(0);
  const [focused, setFocused] = useState(0);
  const pinned = [current, focused - 1, (dragged ?? 0) - 1];

  function follow(top: number): void {
    scrolled.current = top;
    setBlock(blockAt(top / row));
  }

  const reveal = useEffectEvent((start: number): void => {
    const list = scroller.current;
    if (!list || height === 0 || (start >= scrolled.current && start + row <= scrolled.current + height)) return;
    // A scrub that leaves the list's view goes on from its middle, so that it seldom scrolls.
    const share = list.contains(document.activeElement) ? Number(start > scrolled.current) : 0.5;
    list.scrollTo({ top: start - share * (height - row) });
    follow(list.scrollTop);
  });
  useEffect(() => {
    const list = scroller.current;
    if (list?.contains(document.activeElement))
      list.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
    // A scroll lays the page out, so it waits for the frame that does so anyway.
    const frame = requestAnimationFrame(() => reveal(current * row));
    return () => cancelAnimationFrame(frame);
  }, [selected, current, height, row]);

  const onEdit = useSteadyHandler((step: number) => startEditing(props, step));
  const onKeyDown = useSteadyHandler((event: KeyboardEvent, step: number): void => {
    // A presenter's remote sends Page Up and Page Down for one step.
    const page = useFlags.getState().presenter ? 1 : Math.max(1, inView - 1);
    const target = rowForKey(event.key, step, actions.length, page);
    if (target === null || (event.altKey && !event.key.startsWith('Arrow'))) return;
    event.preventDefault();
    if (event.altKey) move(step, target);
    else onSelect(target);
  });

  return (
    <div ref={scroller} className="step-scroller" onScroll={(event) => follow(event.currentTarget.scrollTop)}>
      <ol aria-label="Steps" style={{ height: actions.length * row }}>
        {rowsToDraw(actions.length, block, inView, pinned).map((index) => {
          const step = index + 1;
          return (
            <li
              key={index}
              style={{ top: index * row, height: row }}
              aria-posinset={step}
              aria-setsize={actions.length}
            >
              <Row
                {...{ card, step, dragged, onSelect, onEdit, onKeyDown }}
                action={actions[index]}
                status={marks[index]?.status}
                current={step === selected}
                tabbable={index === current}
                onFocus={setFocused}
                onDrag={setDragged}
              />
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** The protocol editor: a click moves the cursor, and the tools act on the step under it. */
export const StepList = memo(function StepList(props: StepListProps): ReactNode {
  const runOutline = (): void => change((work) => switched(work, props.card.task.outline), null);
  return (
    <>
      {props.actions.length > 0 ? (
        <Rows {...props} />
      ) : (
        <div className="step-scroller">
          <Empty title="No actions yet" action={<Button onClick={runOutline}>Run the task’s outline</Button>}>
            Submit one below, or drop a file of actions here.
          </Empty>
        </div>
      )}
      <StepTools {...props} />
    </>
  );
});
