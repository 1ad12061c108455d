import { ChevronDown, Download, Hash, Link, Presentation, Redo2, Undo2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { redo, undo, useDocument, useHistory } from '../document/store.ts';
import { useAutosave } from '../library/autosave.ts';
import { exportContract, exportStudioJson } from '../library/exports.ts';
import { useHome } from '../library/session.ts';
import { Boundary, Button, FileButton, IconButton, Menu } from '../ui/index.ts';
import { useAllDigits } from '../ui/Num.tsx';
import { useFlags } from './flags.ts';
import { SCREENS, STUDENT_SCREENS } from './fragment.ts';
import { openFiles } from './opening.ts';
import { RunningJobs } from './RunningJobs.tsx';
import { goTo, useRoute } from './route.ts';
import { SCREEN_TABS } from './screens.ts';
import { share } from './share.ts';

const DIALOGS = {
  library: lazy(() => import('../library/LibraryDialog.tsx')),
  peer: lazy(() => import('../library/PeerExportDialog.tsx')),
};

function SaveState(): ReactNode {
  const home = useHome();
  const state = useAutosave(({ drafts, failure }) => {
    if (home.id === undefined) return 'Bundled';
    if (!(home.id in drafts)) return home.deleted ? 'Deleted' : 'Saved';
    return failure ? 'Not saved' : 'Saving…';
  });
  return (
    <output
      className="save-state"
      aria-label="Save state"
      aria-live="off"
      data-failed={state === 'Not saved' || state === 'Deleted'}
    >
      {state}
    </output>
  );
}

function ScreenTabs({ student }: { readonly student: boolean }): ReactNode {
  const current = useRoute((route) => route.screen);
  return (
    <nav className="screen-tabs" aria-label="Screens">
      {(student ? STUDENT_SCREENS : SCREENS).map((screen) => {
        const { label, icon: Icon } = SCREEN_TABS[screen];
        return (
          <button
            key={screen}
            type="button"
            aria-current={screen === current ? 'page' : undefined}
            onClick={() => goTo(screen)}
          >
            <Icon aria-hidden />
            {label}
          </button>
        );
      })}
    </nav>
  );
}

async function exportGraph(format: 'svg' | 'png'): Promise<void> {
  await (await import('../library/export-graph.ts')).exportGraph(format);
}

function shareWorld(): void {
  const { name, text } = useDocument.getState();
  share({ kind: 'world', name, text });
}

export function TopBar(): ReactNode {
  const { student, presenter } = useFlags();
  const name = useDocument((world) => world.name);
  const { canUndo, canRedo } = useHistory();
  const allDigits = useAllDigits();
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const [opening, setOpening] = useState(false);
  function open(files: File[]): void {
    setOpening(true);
    void openFiles(files).finally(() => setOpening(false));
  }
  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <header className="top-bar">
      <div className="top-bar-side">
        <h1 className="brand">
          <img src="./favicon.svg" alt="" />
          <span>ChemWorld Studio</span>
        </h1>
        {student ? (
          <strong className="truncate">{name}</strong>
        ) : (
          <>
            <Button
              className="world-button"
              aria-label={`Library: ${name}`}
              title={`${name}: open the library`}
              onClick={() => setDialog('library')}
            >
              <span className="truncate">{name}</span>
              <ChevronDown aria-hidden />
            </Button>
            <SaveState />
          </>
        )}
      </div>
      <ScreenTabs student={student} />
      <div className="top-bar-side top-bar-tools">
        <RunningJobs />
        {!student && <IconButton icon={Undo2} repeats label="Undo world edit" disabled={!canUndo} onClick={undo} />}
        {!student && <IconButton icon={Redo2} repeats label="Redo world edit" disabled={!canRedo} onClick={redo} />}
        <IconButton
          icon={Hash}
          label="Show all digits"
          pressed={allDigits}
          onClick={() => useAllDigits.setState(!allDigits, true)}
        />
        <IconButton
          icon={Presentation}
          label="Presenter mode"
          pressed={presenter}
          onClick={() => useFlags.setState({ presenter: !presenter })}
        />
        <FileButton variant="ghost" multiple aria-busy={opening} onFiles={open}>
          <span className="tool-label">Open</span>
        </FileButton>
        {!student && (
          <>
            <Menu
              trigger={
                <Button variant="ghost" icon={Download} usesFields>
                  <span className="tool-label">Export</span>
                </Button>
              }
              items={[
                { label: 'Studio JSON', hint: 'The whole world, with its laws and layout', onSelect: exportStudioJson },
                {
                  label: 'Composition JSON…',
                  hint: 'For the Python package, which takes no laws',
                  onSelect: () => setDialog('peer'),
                },
                { label: 'Public contract', hint: 'Only what an agent is told', onSelect: exportContract },
                'separator',
                { label: 'Graph as SVG', onSelect: () => exportGraph('svg') },
                { label: 'Graph as PNG', onSelect: () => exportGraph('png') },
              ]}
            />
            <Button variant="primary" icon={Link} onClick={shareWorld}>
              <span className="tool-label">Share</span>
            </Button>
          </>
        )}
      </div>
      <Boundary name="The dialog">
        <Suspense>{OpenDialog && !student && <OpenDialog onClose={() => setDialog(null)} />}</Suspense>
      </Boundary>
    </header>
  );
}
