import type { ReactNode } from 'react';
import type { StageDisplay } from '../../worker/bench.ts';

/** What a stage puts on the bench, as its kind has drawn it around the vessel of apparatus-layout.ts. */
export function Equipment({ shapes, labels }: NonNullable<StageDisplay['equipment']>): ReactNode {
  return (
    <>
      {shapes.map(({ look, path, transform }, index) => (
        <path key={index} className={`rig-${look}`} d={path} transform={transform} />
      ))}
      {labels.map(({ text, x, y }, index) => (
        <text key={index} x={x} y={y} textAnchor="middle">
          {text}
        </text>
      ))}
    </>
  );
}
