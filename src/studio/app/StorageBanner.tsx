import { Download, TriangleAlert } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { flush, useAutosave } from '../library/autosave.ts';
import { downloadText } from '../library/exports.ts';
import { storeChanges, useCellFailure } from '../storage/cells.ts';
import { FULL, useUpgradeBlocked } from '../storage/database.ts';
import { useBlindEdits } from '../storage/kept.ts';
import { Boundary, Button } from '../ui/index.ts';
import { useFlags } from './flags.ts';

const BlindEdits = lazy(() => import('./BlindEdits.tsx'));
const RoomTaken = lazy(() => import('./RoomTaken.tsx'));

function tryAgain(): void {
  void flush();
  void storeChanges();
}

/** Says why work is not being stored, for as long as that is so. */
export function StorageBanner(): ReactNode {
  const blocked = useUpgradeBlocked();
  const { drafts, failure: worldFailure } = useAutosave();
  const workFailure = useCellFailure();
  const editedBlind = useBlindEdits((edits) => Object.values(edits).some(Boolean));
  const student = useFlags((flags) => flags.student);
  const unsaved = worldFailure && !student ? Object.values(drafts) : [];
  const failure = unsaved.length > 0 ? worldFailure : workFailure;
  if (blocked) {
    return (
      <div className="banner" data-tone="warn" role="alert">
        <TriangleAlert aria-hidden />
        <p>
          <strong>Waiting for another tab.</strong> It has an earlier version of the studio open. Close it, and this tab
          goes on by itself.
        </p>
      </div>
    );
  }
  if (!failure)
    return (
      <Boundary name="A choice between two versions">
        <Suspense>{editedBlind && <BlindEdits />}</Suspense>
      </Boundary>
    );
  return (
    <div className="banner" data-tone="danger" role="alert">
      <TriangleAlert aria-hidden />
      <p className="grow">
        <strong>Not saved.</strong> {failure}{' '}
        {unsaved.length > 0
          ? 'Download your work to keep it.'
          : 'Keep this tab open, or export your latest work from its screen.'}
        {failure === FULL && (
          <Boundary name="The list of what is stored">
            <Suspense>
              <RoomTaken />
            </Suspense>
          </Boundary>
        )}
      </p>
      {unsaved.map((draft) => (
        <Button key={draft.id} icon={Download} onClick={() => downloadText(draft)}>
          <span className="truncate">Download {draft.name}</span>
        </Button>
      ))}
      <Button onClick={tryAgain}>Try again</Button>
    </div>
  );
}
