import {
  type ComponentProps,
  type ComponentType,
  cloneElement,
  type ReactElement,
  type ReactNode,
  useState,
} from 'react';
import type { MenuItem, MenuPopupProps } from './MenuPopup.tsx';

export type { MenuItem };

interface MenuProps {
  readonly trigger: ReactElement<ComponentProps<'button'>>;
  readonly items: MenuPopupProps['items'];
}

/** The popup and its positioning are large, so they load when a menu's button is first approached. */
function loadPopup(): Promise<{ MenuPopup: ComponentType<MenuPopupProps> }> {
  return import('./MenuPopup.tsx');
}

export function Menu({ trigger, items }: MenuProps): ReactNode {
  const [open, setOpen] = useState<{ button: HTMLElement; Popup: ComponentType<MenuPopupProps> } | null>(null);
  async function show(button: HTMLElement): Promise<void> {
    setOpen({ button, Popup: (await loadPopup()).MenuPopup });
  }
  return (
    <>
      {cloneElement(trigger, {
        'aria-haspopup': 'menu',
        'aria-expanded': open !== null,
        onPointerEnter: loadPopup,
        onFocus: loadPopup,
        onClick: ({ currentTarget }) => (open ? setOpen(null) : show(currentTarget)),
        onKeyDown: ({ key, currentTarget }) => key === 'ArrowDown' && show(currentTarget),
      })}
      {open && <open.Popup button={open.button} items={items} onClose={() => setOpen(null)} />}
    </>
  );
}
