// A double click acts once, even when the first click moved another button under the pointer.

/** The system counts slower clicks as double too, but those are as likely to be meant one by one. */
const DOUBLE_CLICK_MS = 400;

export interface Click {
  /** The system's count of clicks in one place. */
  readonly count: number;
  readonly time_ms: number;
  /** It fell on a control that is meant to be clicked quickly in a row. */
  readonly repeats: boolean;
}

/** Whether `click` is only the tail of the gesture that `before` belongs to. */
export function isEcho(before: Click, click: Click): boolean {
  return click.count > 1 && click.time_ms - before.time_ms < DOUBLE_CLICK_MS && !(before.repeats && click.repeats);
}

let last: Click = { count: 0, time_ms: -Infinity, repeats: false };
let lastPlace = { x: 0, y: 0 };

/** A capturing listener for the whole page. Clicks made by a key or a script have no count, and always act. */
export function dropEcho(event: MouseEvent): void {
  if (event.detail === 0) return;
  const repeats = event.target instanceof Element && event.target.closest('[data-repeats]') !== null;
  const click = { count: event.detail, time_ms: event.timeStamp, repeats };
  const echo = isEcho(last, click);
  last = { ...click, repeats: repeats && !echo };
  lastPlace = { x: event.clientX, y: event.clientY };
  if (!echo) return;
  event.preventDefault();
  event.stopPropagation();
}

const SAME_PLACE_PX = 5;

/** For what acts on a press, which carries no count: it follows a click at once, in the same place. */
export function isSecondPress({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  const moved = Math.max(Math.abs(clientX - lastPlace.x), Math.abs(clientY - lastPlace.y));
  return timeStamp - last.time_ms < DOUBLE_CLICK_MS && moved < SAME_PLACE_PX;
}
