import type { ReactNode } from 'react';
import { useDocument } from '../document/store.ts';
import { Button } from '../ui/index.ts';
import { holdToDesign } from './class-store.ts';
import { useOpened } from './opened.ts';

/** Says which world the class's files are compared with, and lets the lecturer set it. */
export function HeldWorld(): ReactNode {
  const held = useOpened((opened) => opened.held);
  const current = useDocument(({ text }) => text === held?.text);
  return (
    <div className="row wrap">
      {held ? (
        <span>
          Held to <strong>{held.world.name}</strong>, as it {current ? 'is' : 'was'} in Design.
        </span>
      ) : (
        <span className="muted">
          Each file’s world is compared with the bundled one of its name, or else with the other files’.
        </span>
      )}
      {!current && <Button onClick={holdToDesign}>Hold to the world in Design</Button>}
      {held && <Button onClick={() => useOpened.setState({ held: null })}>Stop holding</Button>}
    </div>
  );
}
