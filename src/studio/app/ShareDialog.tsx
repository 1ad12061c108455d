import { Copy, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ok, type Result } from '../../contract/result.ts';
import type { Shared } from '../../worker/files.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { downloadText } from '../library/exports.ts';
import { useBench, useStoredRun } from '../run/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Button, Notice, Select, Switch, TextField, toast } from '../ui/index.ts';
import { SCREENS, STUDENT_SCREENS, writeView } from './fragment.ts';
import { SCREEN_FOR } from './inbox.ts';
import { currentView } from './route.ts';
import { SCREEN_TABS } from './screens.ts';
import { share } from './share.ts';

/** Mail and chat programs begin to cut links at about this length. */
const SAFE_CHARACTERS = 8000;
/** Past this, some browsers refuse the address. */
const MOST_CHARACTERS = 64_000;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    toast('Link copied.', { tone: 'ok' });
  } catch {
    toast('The browser did not allow copying. Select the link and copy it by hand.', { tone: 'warn' });
  }
}

async function pack(content: Shared, student: boolean): Promise<Result<{ sent: Shared; packed: string }>> {
  const text = student && content.kind === 'world' ? await kernel.files.forStudents(content.text) : ok(content.text);
  if (!text.ok) return text;
  const sent = { ...content, text: text.value };
  return ok({ sent, packed: await kernel.files.writeLink(sent) });
}

/** A link carries the name beside the text, and a file only in it. */
async function saveFile({ kind, name, text }: Shared): Promise<void> {
  downloadText({ name, text: kind === 'world' ? await kernel.files.named(text, name) : text });
}

export default function ShareDialog({ content }: { readonly content: Shared }): ReactNode {
  const [here] = useState(currentView);
  const [chosen, setChosen] = useState(content.kind === 'world' ? here.screen : SCREEN_FOR[content.kind]);
  const [atStep, setAtStep] = useState(true);
  const [student, setStudent] = useState(here.student);
  const [withRun, setWithRun] = useState(true);
  const { seed, protocol, edited, actions } = useBench();
  const visiting = useStoredRun((stored) => stored.visit !== null);

  const screens = student ? STUDENT_SCREENS : SCREENS;
  const screen = screens.includes(chosen) ? chosen : 'run';
  const hasRun = content.kind === 'world' && screen === 'run' && !student;
  const carriesRun = hasRun && withRun;
  // A step means something only in a run that the link carries.
  const pointable = content.kind === 'fork-study' || (carriesRun && !visiting);
  const step = pointable && screen === here.screen ? here.step : null;
  const run = carriesRun ? { seed, protocol, actions: edited ? actions : null } : undefined;
  const inputs = [content, student, carriesRun, seed, protocol, edited, actions];
  const { value, busy, error: failure } = useWorkerQuery(() => pack({ ...content, run }, student), inputs);
  const error = value?.ok === false ? value.reason : failure;
  // The answer to an earlier question may hold what this one leaves out.
  const { sent, packed } = (!busy && value?.ok && value.value) || {};
  const link = packed
    ? `${location.href.split('#')[0]}${writeView({ screen, step: atStep ? step : null, student })}&${packed}`
    : '';
  const tooLong = link.length > MOST_CHARACTERS;
  const length = `${link.length.toLocaleString('en')} characters`;

  return (
    <Dialog
      open
      onClose={() => share(null)}
      title={`Share “${content.name}”`}
      description="The link itself carries the content. Nothing is uploaded, and the recipient gets a copy beside their own work."
      footer={
        <>
          <Button
            icon={Download}
            variant={tooLong ? 'primary' : undefined}
            disabled={!sent}
            onClick={() => sent && saveFile(sent)}
          >
            Download as a file
          </Button>
          {!tooLong && (
            <Button icon={Copy} variant="primary" disabled={!link} onClick={() => copy(link)}>
              Copy link
            </Button>
          )}
        </>
      }
    >
      <div className="stack">
        {content.kind === 'world' && (
          <Select
            label="Opens on"
            inline
            value={screen}
            onChange={setChosen}
            options={screens.map((value) => ({ value, label: SCREEN_TABS[value].label }))}
          />
        )}
        {hasRun && (
          <Switch
            label={`With your run: ${edited || protocol === null ? `${actions.length} unsaved steps` : protocol}, seed ${seed}`}
            checked={withRun}
            onChange={setWithRun}
          />
        )}
        {content.kind === 'world' && screen === 'fork' && (
          <p className="muted">
            This link holds the world alone. To send your fork with it, use “Share study” on Fork.
          </p>
        )}
        {step !== null && <Switch label={`Point at step ${step}`} checked={atStep} onChange={setAtStep} />}
        {content.kind !== 'fork-study' && (
          <Switch label="Student link: the agent's view only" checked={student} onChange={setStudent} />
        )}
        {student && content.kind === 'world' && (
          <p className="muted">It opens on an empty run. Saved protocols and comments are left out.</p>
        )}
        {!tooLong && (
          <TextField
            label="Link"
            readOnly
            value={link}
            onChange={() => {}}
            onFocus={({ target }) => target.select()}
            hint={busy ? 'Making the link…' : length}
            error={error}
          />
        )}
        <Notice>
          The link includes the private laws
          {content.kind === 'lesson' && ', and the lesson’s explanations and examples'}.{' '}
          {student
            ? 'A student link hides them on screen but does not secure them: anyone who has it can read them.'
            : 'Anyone who has it can read them.'}
        </Notice>
        {LOOPBACK.includes(location.hostname) && !tooLong && (
          <p className="muted">
            This studio runs on your own computer, so others open the link by pasting it into theirs.
          </p>
        )}
        {link.length > SAFE_CHARACTERS && (
          <Notice tone="warn">
            {tooLong
              ? `At ${length}, this is too long for a link. Send the file instead.`
              : 'Some mail and chat programs cut a link this long. The file is safer.'}
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
