import { Children, Fragment, isValidElement, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';

const MIN_SIZES = { horizontal: '9.5rem', vertical: '4rem' };

interface SplitProps {
  readonly direction?: 'horizontal' | 'vertical';
  /** The share of each child at first, in per cent. */
  readonly sizes: readonly number[];
  readonly children: ReactNode;
}

export function Split({ direction = 'horizontal', sizes, children }: SplitProps): ReactNode {
  return (
    <Group className="split" orientation={direction}>
      {Children.toArray(children).map((child, index) => (
        <Fragment key={isValidElement(child) ? child.key : String(child)}>
          {index > 0 && <Separator className="split-handle" aria-label="Resize panels" />}
          <Panel className="split-panel" defaultSize={`${sizes[index]}%`} minSize={MIN_SIZES[direction]}>
            {child}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
