import type { Result } from '../../contract/result.ts';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { download, fileStem, toast } from '../ui/index.ts';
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
