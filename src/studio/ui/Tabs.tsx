import { Tabs as Radix } from 'radix-ui';
import { createContext, memo, type ReactNode, Suspense, use } from 'react';
import { shallow } from 'zustand/shallow';
import { Boundary } from './Pane.tsx';
import { useSteadyHandler } from './use-steady-handler.ts';

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: ReactNode; readonly content: ReactNode }[];
  readonly value?: Id;
  readonly onChange?: (id: Id) => void;
  readonly actions?: ReactNode;
}

const Latest = createContext<TabsProps<string>['tabs']>([]);

function Content({ id }: { readonly id: string }): ReactNode {
  return use(Latest).find((tab) => tab.id === id)?.content;
}

function heads({ label, tabs, value, actions }: TabsProps<string>): unknown[] {
  return [label, value, actions, ...tabs.flatMap((tab) => [tab.id, tab.label])];
}

/** Radix makes a dozen components of each tab. They are not drawn again when only a tab's content changes. */
const Strip = memo(
  function Strip({ label, tabs, value, onChange, actions }: TabsProps<string>): ReactNode {
    return (
      <Radix.Root className="tabs" value={value} defaultValue={tabs[0]?.id} onValueChange={onChange}>
        <div className="pane-head">
          <Radix.List className="tab-list" aria-label={label}>
            {tabs.map((tab) => (
              <Radix.Trigger key={tab.id} className="tab" value={tab.id}>
                {tab.label}
              </Radix.Trigger>
            ))}
          </Radix.List>
          {actions}
        </div>
        {tabs.map((tab) => (
          <Radix.Content key={tab.id} className="tab-panel" value={tab.id}>
            <Boundary name={label}>
              <Suspense>
                <Content id={tab.id} />
              </Suspense>
            </Boundary>
          </Radix.Content>
        ))}
      </Radix.Root>
    );
  },
  (before, now) => shallow(heads(before), heads(now)),
);

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  const onChange = useSteadyHandler((id: string) => props.onChange?.(id as Id));
  return (
    <Latest value={props.tabs}>
      <Strip {...props} onChange={onChange} />
    </Latest>
  );
}
