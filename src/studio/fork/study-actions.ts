// Opening, saving and passing on a fork study.
import type { Result } from '../../contract/result.ts';
import type { Change, Offer, RunSpec } from '../../worker/forks.ts';
import type { Delivery } from '../app/inbox.ts';
import { goTo } from '../app/route.ts';
import { share } from '../app/share.ts';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { receiveWorld } from '../library/session.ts';
import { download, fileStem, toast } from '../ui/index.ts';
import { departure } from './about.ts';
import { setUp, showTab, useFork } from './store.ts';

function reported<T>(result: Result<T>, subject: string): T | undefined {
  if (result.ok) return result.value;
  toast(`${subject}: ${result.reason}`, { tone: 'danger' });
  return undefined;
}

/** The study's parent becomes the open world. The world that was open stays in the library. */
export async function openStudy(fileName: string, text: string): Promise<boolean> {
  const study = reported(await kernel.forks.openStudy(text), fileName);
  if (!study) return false;
  const { name, description, change, actions, seed, checks, worldId } = study;
  const expected = (channel: string): string | null =>
    checks.find((check) => check.channel === channel)?.quantity ?? null;
  await receiveWorld(study.worldText, study.worldName);
  const shown = { quantity: expected('physical_state'), channel: expected('public_observation') };
  const about = { name, description, change, worldId };
  setUp({ about, change, carried: { from: 'study', actions }, source: null, seed, checks, probe: null });
  useFork.setState({ shown });
  showTab('compare');
  return true;
}

async function applyPeerFork(fileName: string, text: string): Promise<void> {
  const world = useDocument.getState();
  const fork = reported(await kernel.forks.openPeerFork(world.text, text), fileName);
  if (!fork) return;
  setUp({ ...fork, about: null });
  toast(`Applied ${fileName} to ${world.name}.`);
}

export async function receive(deliveries: readonly Delivery[]): Promise<void> {
  for (const { kind, name, text } of deliveries) await (kind === 'peer-fork' ? applyPeerFork : openStudy)(name, text);
}

async function studyFile(
  { worldId }: Offer,
  spec: RunSpec,
  change: Change,
): Promise<{ name: string; text: string } | undefined> {
  const { about, checks, source } = useFork.getState();
  const holds = about && !departure(about, { change, worldId, source });
  const { name, description } = holds ? about : { name: `${useDocument.getState().name} fork`, description: null };
  const study = { name, description, change, checks: [...checks] };
  const text = reported(await kernel.forks.studyText(spec, study), name);
  return text === undefined ? undefined : { name, text };
}

export async function saveStudy(offer: Offer, spec: RunSpec, change: Change): Promise<void> {
  const file = await studyFile(offer, spec, change);
  if (file) download(`${fileStem(file.name)}.json`, file.text);
}

export async function shareStudy(offer: Offer, spec: RunSpec, change: Change): Promise<void> {
  const file = await studyFile(offer, spec, change);
  if (file) share({ kind: 'fork-study', ...file });
}

/** Opens the child as a world of the library, ready to be forked with the same actions and seed. */
export async function forkTheChild(spec: RunSpec, change: Change): Promise<void> {
  const name = `${useDocument.getState().name} child`;
  const text = reported(await kernel.forks.childText(spec, change), 'The child was not forked');
  if (text === undefined) return;
  const saved = await receiveWorld(text, name);
  setUp({ carried: { from: 'fork', actions: spec.actions }, source: null, seed: spec.seed });
  if (saved.ok) toast(`The child is now the parent, and is in your library as “${saved.value}”.`);
  else toast(`The child is now the parent, but it is not saved. ${saved.reason}`, { tone: 'danger' });
}

export async function openExample(name: string, text: string): Promise<void> {
  if (await openStudy(name, text)) goTo('fork', null);
}
