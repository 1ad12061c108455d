import { EyeOff } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useDocument } from '../document/store.ts';
import { Boundary, Busy } from '../ui/index.ts';
import { Toasts } from '../ui/toast.tsx';
import { useQuestion } from './ask.ts';
import { useFlags } from './flags.ts';
import { useRoute } from './route.ts';
import { StorageBanner } from './StorageBanner.tsx';
import { SCREEN_TABS } from './screens.ts';
import { useSharing } from './share.ts';
import { TopBar } from './TopBar.tsx';

const AskDialog = lazy(() => import('./AskDialog.tsx'));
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

export function App(): ReactNode {
  const { label, View } = SCREEN_TABS[useRoute((route) => route.screen)];
  const student = useFlags((flags) => flags.student);
  const ready = useDocument((world) => world.opened > 0);
  const sharing = useSharing();
  const question = useQuestion();
  return (
    <div className="app">
      <TopBar />
      {student && <StudentBanner />}
      <StorageBanner />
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
      <Boundary name="A question">
        <Suspense>{question && <AskDialog {...question} />}</Suspense>
      </Boundary>
      <Toasts />
    </div>
  );
}
