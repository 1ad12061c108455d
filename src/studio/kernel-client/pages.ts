// Which loads of the studio's page are still there.
import { PAGE } from '../storage/ids.ts';

/** Plain HTTP hosts have no locks. There a page is gone once it leaves a call unanswered for this long. */
const ANSWER_MS = 3000;

const calls = new BroadcastChannel('chemworld-studio-pages');
const answered = new Set<string>();
let present = false;

calls.onmessage = ({ data }: MessageEvent<{ called?: string; here?: string }>) => {
  if (data.called === PAGE) calls.postMessage({ here: PAGE });
  if (data.here) answered.add(data.here);
};

/** A page holds a lock in its own name for life, so the lock comes free when the page is gone. */
export function bePresent(): void {
  if (!present) void navigator.locks?.request(`page:${PAGE}`, () => new Promise(() => {}));
  present = true;
}

export async function whenGone(page: string): Promise<void> {
  if (navigator.locks) return navigator.locks.request(`page:${page}`, () => {});
  do {
    answered.delete(page);
    calls.postMessage({ called: page });
    await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  } while (answered.has(page));
}
