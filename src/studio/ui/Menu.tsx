import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

export interface MenuItem {
  readonly label: string;
  readonly hint?: string;
  readonly icon?: LucideIcon;
  readonly disabled?: boolean;
  readonly onSelect: () => void;
}

interface MenuProps {
  readonly trigger: ReactElement;
  readonly items: readonly (MenuItem | 'separator')[];
}

function entry(item: MenuItem | 'separator', index: number): ReactNode {
  if (item === 'separator') return <DropdownMenu.Separator key={index} className="menu-separator" />;
  return (
    <DropdownMenu.Item key={index} className="menu-item" disabled={item.disabled} onSelect={() => item.onSelect()}>
      {item.icon && <item.icon aria-hidden />}
      <div>
        {item.label}
        {item.hint && <div className="muted">{item.hint}</div>}
      </div>
    </DropdownMenu.Item>
  );
}

export function Menu({ trigger, items }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
          {items.map(entry)}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
