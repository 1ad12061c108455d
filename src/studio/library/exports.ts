import { createElement, createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Result } from '../../contract/result.ts';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { download, exportImage, fileStem, toast } from '../ui/index.ts';
import { outgoingWorld } from './saving.ts';

interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** The text as it stands, whether or not it parses. It needs no worker. */
export function downloadText({ name, text }: NamedText): void {
  download(`${fileStem(name)}.${/^\s*[{[/]/.test(text) ? 'json' : 'yaml'}`, text);
}

function save(ending: string, made: Result<string>): void {
  if (made.ok) download(fileStem(useDocument.getState().name) + ending, made.value);
  else toast(`Only a world that compiles can be exported so. ${made.reason}`, { tone: 'danger' });
}

export async function exportStudioJson(): Promise<void> {
  const world = await outgoingWorld();
  const json = await kernel.files.studioJson(world.text);
  if (json.ok) return save('.json', json);
  toast(`The text does not parse, so it was exported as it stands. ${json.reason}`, { tone: 'warn' });
  return downloadText(world);
}

export async function exportContract(): Promise<void> {
  save('.contract.json', await kernel.files.contractJson((await outgoingWorld()).text));
}

export async function exportGraph(format: 'svg' | 'png'): Promise<void> {
  const { text, name } = useDocument.getState();
  const [{ graph }, { WorldGraph }] = await Promise.all([kernel.summaries.summarize(text), import('./WorldGraph.tsx')]);
  if (graph.nodes.length === 0) return toast('The world has no components to draw.', { tone: 'warn' });
  const ref = createRef<SVGSVGElement>();
  const root = createRoot(document.createElement('div'));
  flushSync(() => root.render(createElement(WorldGraph, { graph, ref })));
  if (ref.current) await exportImage(ref.current, `${fileStem(name)}-graph`, format);
  return root.unmount();
}
