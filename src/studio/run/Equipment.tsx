import type { ReactNode } from 'react';
import type { StageDisplay } from '../../worker/bench.ts';

/** What a stage puts on the bench, as its kind has drawn it around the vessel of apparatus-layout.ts. */
export function Equipment({ shapes, labels }: NonNullable<StageDisplay['equipment']>): ReactNode {
  return (
    <>
      {shapes.map(({ look, path, transform }) => (
        <path key={path} className={`rig-${look}`} d={path} transform={transform} />
      ))}
      {labels.map(({ text, x, y }) => (
        <text key={text} x={x} y={y} textAnchor="middle">
          {text}
        </text>
      ))}
    </>
  );
}
