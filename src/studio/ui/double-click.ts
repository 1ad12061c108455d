// A double click acts once, even when the first click moved another button under the pointer.

export interface Click {
  /** The browser's count of quick clicks in one place, by the system's double-click speed. */
  readonly count: number;
  /** It fell on a control that is meant to be clicked quickly in a row. */
  readonly repeats: boolean;
}

/** Whether `click` is the second of a pair. The one after it acts again, so steady clicking goes on working. */
export function isEcho(before: Click, click: Click): boolean {
  return click.count % 2 === 0 && !(before.repeats && click.repeats);
}

let last: Click = { count: 0, repeats: false };

/** A capturing listener for the whole page. Clicks made by a key or a script have no count, and always act. */
export function dropEcho(event: MouseEvent): void {
  if (event.detail === 0) return;
  const repeats = event.target instanceof Element && event.target.closest('[data-repeats]') !== null;
  const click = { count: event.detail, repeats };
  const echo = isEcho(last, click);
  last = click;
  if (!echo) return;
  event.preventDefault();
  event.stopPropagation();
}
