import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import { ActionForm } from '../run/ActionForm.tsx';
import { describeAction } from '../run/action-words.ts';
import { actionOf, type Draft, draftOf, EMPTY_DRAFT } from '../run/draft.ts';
import { Button } from '../ui/index.ts';

interface ProtocolEditorProps {
  readonly card: TaskCard;
  readonly protocol: readonly Json[];
  readonly onChange: (protocol: readonly Json[]) => void;
}

/** A short list of actions, of which one at a time opens as a form. */
export function ProtocolEditor({ card, protocol, onChange }: ProtocolEditorProps): ReactNode {
  const [open, setOpen] = useState<{ readonly index: number; readonly draft: Draft } | null>(null);

  function write(index: number, draft: Draft, replaced: 0 | 1): void {
    setOpen({ index, draft });
    onChange([...protocol.slice(0, index), actionOf(card, draft), ...protocol.slice(index + replaced)]);
  }

  function remove(index: number): void {
    setOpen(null);
    onChange(protocol.filter((_, other) => other !== index));
  }

  return (
    <ol className="protocol-editor" aria-label="Protocol">
      {protocol.map((action, index) => {
        const { name, values } = describeAction(action, card);
        const editing = open?.index === index;
        return (
          <li key={index}>
            <button
              type="button"
              className="protocol-step"
              aria-expanded={editing}
              onClick={() => setOpen(editing ? null : { index, draft: draftOf(card, action) })}
            >
              <strong>
                {index + 1}. {name}
              </strong>{' '}
              <span className="muted">{values}</span>
            </button>
            {editing && (
              <ActionForm
                card={card}
                draft={open.draft}
                onDraft={(draft) => write(index, draft, 1)}
                onSubmit={() => setOpen(null)}
              >
                <Button type="submit">Done</Button>
                <Button variant="ghost" icon={Plus} onClick={() => write(index + 1, EMPTY_DRAFT, 0)}>
                  Add after
                </Button>
                <Button variant="ghost" icon={Trash2} disabled={protocol.length === 1} onClick={() => remove(index)}>
                  Remove
                </Button>
              </ActionForm>
            )}
          </li>
        );
      })}
    </ol>
  );
}
