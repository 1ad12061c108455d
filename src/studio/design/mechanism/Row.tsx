import { ChevronDown, ChevronRight, Wrench, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { JsonPath } from '../../../contract/json.ts';
import { edit } from '../../document/edit.ts';
import { Button, DraftField, IconButton, messageOf, toast } from '../../ui/index.ts';
import { startsWith } from '../inspector/values.ts';
import { type Problem, useModel } from '../model.ts';
import './mechanism.css';
import './rows.css';

export interface RowState {
  readonly id: string;
  /** The names of all the rows of its table. */
  readonly taken: readonly string[];
  readonly open: boolean;
  readonly onOpen: (id: string, open: boolean) => void;
}

export function useOpenRows(taken: readonly string[]): (id: string) => RowState {
  const [opened, setOpened] = useState<readonly string[]>([]);
  const onOpen = (id: string, open: boolean): void =>
    setOpened(open ? [...opened, id] : opened.filter((other) => other !== id));
  return (id) => ({ id, taken, open: opened.includes(id), onOpen });
}

export function Faults({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const { current } = useModel();
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()].map(
    ({ message, severity, fix }) => (
      <p key={message} className="mechanism-fault" data-tone={severity === 'error' ? 'danger' : 'warn'}>
        {message}{' '}
        {fix && (
          <Button icon={Wrench} aria-disabled={!current} onClick={() => current && edit(fix.edits)}>
            {fix.title}
          </Button>
        )}
      </p>
    ),
  );
}

interface RowProps extends RowState {
  readonly noun: string;
  /** The problems at these places stand under it. */
  readonly places: readonly JsonPath[];
  /** What stands beside its name, under that, and behind its arrow. */
  readonly cells?: ReactNode;
  readonly children?: ReactNode;
  readonly more: ReactNode;
  readonly onRename: (from: string, to: string) => unknown;
  readonly onRemove: () => unknown;
}

async function reporting(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    toast(messageOf(error), { tone: 'danger' });
  }
}

/** A named entry of a table: a reaction, a substance or a bottle. */
export function Row(props: RowProps): ReactNode {
  const { id, taken, open, onOpen, noun, places, cells, children, more, onRename, onRemove } = props;
  const [renaming, setRenaming] = useState<string | null>(null);
  const problems = useModel().problems.filter(({ at }) => places.some((place) => startsWith(at, place)));
  const clashOf = (typed: string): string | null => {
    const name = typed.trim();
    return name !== id && taken.includes(name) ? `There is a "${name}" already.` : null;
  };
  const rename = (typed: string): void => {
    const [from, to] = [renaming ?? id, typed.trim()];
    if (to === '' || to === from) return;
    setRenaming(to);
    if (open) onOpen(to, true);
    void reporting(() => onRename(from, to)).then(() => setRenaming(null));
  };
  return (
    <fieldset className="mechanism-row" aria-label={`${noun} ${id}`}>
      <div className="mechanism-cells">
        <IconButton
          icon={open ? ChevronDown : ChevronRight}
          label={`More of ${id}`}
          aria-expanded={open}
          onClick={() => onOpen(id, !open)}
        />
        <DraftField label={`Name of ${id}`} hideLabel value={renaming ?? id} problemOf={clashOf} onCommit={rename} />
        {cells}
        <IconButton icon={X} label={`Remove ${id}`} onClick={() => reporting(onRemove)} />
      </div>
      {children && <div className="mechanism-body">{children}</div>}
      <Faults problems={problems} />
      {open && <div className="mechanism-more stack">{more}</div>}
    </fieldset>
  );
}
