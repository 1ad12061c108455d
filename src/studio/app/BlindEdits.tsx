import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBlindEdits } from '../storage/kept.ts';
import { Button } from '../ui/index.ts';

export default function BlindEdits(): ReactNode {
  const choices = Object.values(useBlindEdits()).filter((choose) => choose !== undefined);
  const chooseAll = (keep: boolean) => (): void => {
    for (const choose of choices) choose(keep);
  };
  return (
    <div className="banner" data-tone="warn" role="alert">
      <TriangleAlert aria-hidden />
      <p className="grow">
        <strong>Two versions.</strong> While storage could not be read, you changed something that was already stored.
        The stored version is showing.
      </p>
      <Button onClick={chooseAll(false)}>Keep the stored version</Button>
      <Button onClick={chooseAll(true)}>Use my changes</Button>
    </div>
  );
}
