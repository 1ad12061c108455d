import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../app/route.ts';
import { useWorld } from '../document/use-world.ts';
import { Button } from '../ui/index.ts';
import { start } from './store.ts';

/** Starts qualifying the open world, and shows the Qualify screen. */
export function QualifyButton(): ReactNode {
  const { compiles } = useWorld();
  const qualify = (): void => {
    void start('world');
    goTo('qualify');
  };
  return (
    <Button usesFields icon={BadgeCheck} disabled={compiles === false} onClick={qualify}>
      Qualify my world
    </Button>
  );
}
