import { Tabs } from 'radix-ui';
import { Children, createContext, Fragment, isValidElement, memo, type ReactNode, use } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { shallow } from 'zustand/shallow';
import { kept } from '../storage/kept.ts';
import { useNarrowerThan } from './use-window-width.ts';

const MIN_SIZES = { horizontal: '9.5rem', vertical: '4rem' };
/** From this width of window, every screen has room for its columns. */
export const WIDE_REM = 62;
const LEAST_COLUMN_REM = 17;

interface SplitProps {
  readonly direction?: 'horizontal' | 'vertical';
  /** The share of each child at first, in per cent. */
  readonly sizes: readonly number[];
  /** Columns that the window has no room for show one at a time under these names. Without names they are stacked. */
  readonly names?: readonly string[];
  /** Which of them shows first. */
  readonly first?: number;
  /** For a screen that brings a pane into view itself: the name of the one that shows. */
  readonly shown?: string;
  readonly onShow?: (name: string) => void;
  /** The width that the narrowest column needs. */
  readonly leastRem?: number;
  readonly children: ReactNode;
}

interface OneAtATimeProps extends Pick<SplitProps, 'shown' | 'onShow'> {
  readonly names: readonly string[];
  readonly first: number;
  readonly panes: readonly ReactNode[];
}

/** For a control whose result is in another pane: brings that one to the front, where they show one at a time. */
export const ShowPane = createContext<(name: string) => void>(() => undefined);

/** The pane that is in front, by the names of all that it is among. */
const useFront = kept<{ readonly panes: Readonly<Record<string, string>> }>({
  name: 'panes',
  scope: 'studio',
  initial: { panes: {} },
  keep: { panes: 'tab' },
});

/** The panes that are not showing stay mounted, so they keep what was typed and how far they were scrolled. */
function OneAtATime({ names, first, panes, ...given }: OneAtATimeProps): ReactNode {
  const among = names.join();
  const own = useFront((front) => front.panes[among] ?? names[first]);
  const setOwn = (name: string): void => useFront.setState((front) => ({ panes: { ...front.panes, [among]: name } }));
  const { shown = own, onShow = setOwn } = given;
  return (
    <Tabs.Root className="split-single" value={shown} onValueChange={onShow}>
      <Tabs.List className="split-names" aria-label="Panes">
        {names.map((name) => (
          <Tabs.Trigger key={name} className="tab" value={name}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {names.map((name, index) => (
        <Tabs.Content key={name} className="split-panel" value={name} forceMount inert={name !== shown} tabIndex={-1}>
          <ShowPane value={onShow}>{panes[index]}</ShowPane>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

const Latest = createContext<readonly ReactNode[]>([]);

function Content({ index }: { readonly index: number }): ReactNode {
  return use(Latest)[index];
}

interface ResizableProps extends Required<Pick<SplitProps, 'direction' | 'sizes'>> {
  readonly keys: readonly string[];
}

/** The panels and their handles are not drawn again when only their contents change. */
const Resizable = memo(
  function Resizable({ direction, sizes, keys }: ResizableProps): ReactNode {
    return (
      <Group className="split" orientation={direction}>
        {keys.map((key, index) => (
          <Fragment key={key}>
            {index > 0 && <Separator className="split-handle" aria-label="Resize panels" />}
            <Panel className="split-panel" defaultSize={`${sizes[index]}%`} minSize={MIN_SIZES[direction]}>
              <Content index={index} />
            </Panel>
          </Fragment>
        ))}
      </Group>
    );
  },
  (before, now) =>
    before.direction === now.direction && shallow(before.sizes, now.sizes) && shallow(before.keys, now.keys),
);

export function Split(props: SplitProps): ReactNode {
  const { direction = 'horizontal', sizes, names, first = 0, leastRem = LEAST_COLUMN_REM, children } = props;
  const panes = Children.toArray(children);
  const cramped = useNarrowerThan(Math.min(WIDE_REM, (100 * leastRem) / Math.min(...sizes)));
  if (cramped && direction === 'horizontal') {
    return names ? (
      <OneAtATime names={names} first={first} panes={panes} shown={props.shown} onShow={props.onShow} />
    ) : (
      <div className="split-stack">{panes}</div>
    );
  }
  const keys = panes.map((child) => String(isValidElement(child) ? child.key : child));
  return (
    <Latest value={panes}>
      <Resizable direction={direction} sizes={sizes} keys={keys} />
    </Latest>
  );
}
