// An action does not go ahead on a field's old value while the field shows another that it has refused.
import { toast } from './toast.tsx';

function opens(event: Event, button: Element): boolean {
  return !(event instanceof KeyboardEvent) || (event.key === 'ArrowDown' && button.hasAttribute('aria-haspopup'));
}

/** Stops each button that uses the fields, and leads back to `field`. A dialog's buttons use only its own fields. */
export function holdActions(field: HTMLElement, signal: AbortSignal): void {
  const hold = (event: Event): void => {
    const button = event.target instanceof Element && event.target.closest('[data-uses-fields]');
    if (!button || !opens(event, button) || button.closest('.dialog') !== field.closest('.dialog')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    field.focus();
    const label = field instanceof HTMLInputElement && field.labels?.[0]?.textContent;
    toast(
      `Nothing was done: ${label ? `“${label}”` : 'a field'} is not valid. Mend it, or press Escape in it for its old value.`,
    );
  };
  for (const type of ['click', 'keydown']) addEventListener(type, hold, { capture: true, signal });
}
