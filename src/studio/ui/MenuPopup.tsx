import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';

export interface MenuItem {
  readonly label: string;
  readonly hint?: string;
  readonly icon?: LucideIcon;
  readonly disabled?: boolean;
  readonly onSelect: () => void;
}

export interface MenuPopupProps {
  /** The button that opened the menu. */
  readonly button: HTMLElement | SVGElement;
  readonly items: readonly (MenuItem | 'separator')[];
  readonly onClose: () => void;
}

function entry(item: MenuItem | 'separator', index: number, button: MenuPopupProps['button']): ReactNode {
  if (item === 'separator') return <DropdownMenu.Separator key={index} className="menu-separator" />;
  return (
    <DropdownMenu.Item
      key={index}
      className="menu-item"
      disabled={item.disabled}
      onSelect={() => {
        // A dialog that the item opens gives the focus back to what had it.
        button.focus();
        item.onSelect();
      }}
    >
      {item.icon && <item.icon aria-hidden />}
      <div>
        {item.label}
        {item.hint && <div className="muted">{item.hint}</div>}
      </div>
    </DropdownMenu.Item>
  );
}

export function MenuPopup({ button, items, onClose }: MenuPopupProps): ReactNode {
  const { left, top, width, height } = button.getBoundingClientRect();
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Portal>
        <DropdownMenu.Trigger
          aria-label={button.ariaLabel ?? button.textContent}
          style={{ position: 'fixed', visibility: 'hidden', left, top, width, height }}
        />
      </DropdownMenu.Portal>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onInteractOutside={(event) => button.contains(event.target as Node) && event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) button.focus();
          }}
        >
          {items.map((item, index) => entry(item, index, button))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
