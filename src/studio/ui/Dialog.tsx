import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { IconButton } from './Button.tsx';
import { Boundary } from './Pane.tsx';

interface DialogProps {
  readonly open: boolean;
  readonly onClose: () => void;
  readonly title: string;
  readonly description?: ReactNode;
  readonly footer?: ReactNode;
  readonly wide?: boolean;
  readonly children?: ReactNode;
}

/** A click on the overlay closes the dialog, and a press does not: it may be on a toast, or half of a double click. */
function stayOpen(event: Event): void {
  event.preventDefault();
}

/** Escape drops a field's draft before it closes the dialog. */
function spareDraft(event: Event): void {
  if (event.target instanceof Element && event.target.matches('[data-draft=true]')) event.preventDefault();
}

export function Dialog({ open, onClose, title, description, footer, wide, children }: DialogProps): ReactNode {
  const opener = useRef<HTMLElement>(null);
  return (
    <Radix.Root open={open} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay" onClick={onClose} />
        <Radix.Content
          className="dialog"
          data-wide={wide}
          onInteractOutside={stayOpen}
          onEscapeKeyDown={spareDraft}
          onOpenAutoFocus={() => {
            opener.current = document.activeElement as HTMLElement | null;
          }}
          onCloseAutoFocus={() => opener.current?.focus()}
        >
          <div className="dialog-head">
            <Radix.Title>{title}</Radix.Title>
            <Radix.Description className="muted">{description}</Radix.Description>
          </div>
          <div className="dialog-body">
            <Boundary name={title}>{children}</Boundary>
          </div>
          {footer && <div className="dialog-foot row wrap">{footer}</div>}
          <IconButton className="dialog-close" icon={X} label="Close" onClick={onClose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
