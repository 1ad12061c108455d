import { create } from 'zustand';
import { useRoute } from '../app/route.ts';
import { useDocument } from '../document/store.ts';
import { kernel, useGeneration } from '../kernel-client/client.ts';
import { LatestOnly } from '../kernel-client/latest.ts';
import { useOpenWork } from '../storage/kept.ts';
import type { Protocols } from './work.ts';

/** The open world's, as it last compiled. Null until the worker has read them. */
export const useProtocols = create<Protocols | null>(() => null);

const queries = new LatestOnly<Protocols | null>();

/** It waits while Design is showing, where a second compilation of each keystroke would slow the diagnostics. */
function follow(): void {
  const { text, opened } = useDocument.getState();
  if (opened === 0 || useRoute.getState().screen === 'design') return;
  queries.submit({
    ask: () => kernel.runs.protocols(text),
    onAnswer(answer) {
      if ('value' in answer && answer.value && text === useDocument.getState().text)
        useProtocols.setState(answer.value, true);
    },
  });
}

follow();
useOpenWork.subscribe(({ carriedFrom }) => carriedFrom === null && useProtocols.setState(null, true));
useDocument.subscribe(follow);
useGeneration.subscribe(follow);
useRoute.subscribe((_, before) => before.screen === 'design' && follow());
