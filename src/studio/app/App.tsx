import { Download, EyeOff, TriangleAlert } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useDocument } from '../document/store.ts';
import { flush, useAutosave } from '../library/autosave.ts';
import { downloadText } from '../library/exports.ts';
import { Boundary, Busy, Button } from '../ui/index.ts';
import { Toasts } from '../ui/toast.tsx';
import { useFlags } from './flags.ts';
import { useRoute } from './route.ts';
import { SCREEN_TABS } from './screens.ts';
import { useSharing } from './share.ts';
import { TopBar } from './TopBar.tsx';

const ShareDialog = lazy(() => import('./ShareDialog.tsx'));

function StudentBanner(): ReactNode {
  return (
    <aside className="banner" data-tone="private" aria-label="Student view">
      <EyeOff aria-hidden />
      <p>
        <strong>Student view.</strong> You see only what an agent would. This hides the laws but does not secure them:
        they are in the link and in this browser.
      </p>
    </aside>
  );
}

function StorageBanner(): ReactNode {
  const { drafts, failure } = useAutosave();
  const unsaved = Object.values(drafts);
  if (!failure || unsaved.length === 0) return null;
  return (
    <div className="banner" data-tone="danger" role="alert">
      <TriangleAlert aria-hidden />
      <p className="grow">
        <strong>Not saved.</strong> {failure} Download your work to keep it.
      </p>
      {unsaved.map((draft) => (
        <Button key={draft.id} icon={Download} onClick={() => downloadText(draft)}>
          Download {draft.name}
        </Button>
      ))}
      <Button onClick={flush}>Try again</Button>
    </div>
  );
}

export function App(): ReactNode {
  const { label, View } = SCREEN_TABS[useRoute((route) => route.screen)];
  const student = useFlags((flags) => flags.student);
  const ready = useDocument((world) => world.opened > 0);
  const sharing = useSharing();
  return (
    <div className="app">
      <TopBar />
      {student ? <StudentBanner /> : <StorageBanner />}
      <main className="screen" aria-label={label}>
        <Boundary key={label} name={`The ${label} screen`}>
          <Suspense fallback={<Busy label={`Loading ${label}…`} />}>
            {ready ? <View /> : <Busy label="Opening the world…" />}
          </Suspense>
        </Boundary>
      </main>
      <Boundary name="Sharing">
        <Suspense>{sharing && <ShareDialog content={sharing} />}</Suspense>
      </Boundary>
      <Toasts />
    </div>
  );
}
