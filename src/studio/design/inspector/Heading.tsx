import { ChevronLeft, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../ui/index.ts';
import { useActions } from '../canvas/use-actions.ts';
import { NOTHING, setView } from '../view.ts';

export function Heading({ title, children }: { readonly title: string; readonly children?: ReactNode }): ReactNode {
  const actions = useActions();
  return (
    <div className="inspector-heading">
      <div className="row">
        <Button
          className="inspector-back"
          variant="ghost"
          icon={ChevronLeft}
          onClick={() => setView({ selection: NOTHING })}
        >
          World
        </Button>
        <h3 className="grow truncate">{title}</h3>
        <IconButton icon={Trash2} label={`Delete ${title}`} onClick={actions.removeSelected} />
      </div>
      {children && <p className="muted">{children}</p>}
    </div>
  );
}
