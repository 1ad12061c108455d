import { createElement, createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { exportImage } from '../ui/image.ts';
import { fileStem, toast } from '../ui/index.ts';
import { WorldPicture, wordsOf } from './WorldPicture.tsx';

export async function exportGraph(format: 'svg' | 'png'): Promise<void> {
  const { text, name } = useDocument.getState();
  const { graph } = await kernel.summaries.summarize(text);
  if (wordsOf(graph).length === 0) return toast('The world has no components to draw.', { tone: 'warn' });
  const ref = createRef<SVGSVGElement>();
  const root = createRoot(document.createElement('div'));
  flushSync(() => root.render(createElement(WorldPicture, { graph, ref })));
  if (ref.current) await exportImage(ref.current, `${fileStem(name)}-graph`, format);
  return root.unmount();
}
