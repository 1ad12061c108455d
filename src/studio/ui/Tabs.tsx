import { Tabs as Radix } from 'radix-ui';
import { type ReactNode, Suspense } from 'react';
import { Boundary } from './Pane.tsx';

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: ReactNode; readonly content: ReactNode }[];
  readonly value?: Id;
  readonly onChange?: (id: Id) => void;
  readonly actions?: ReactNode;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange, actions }: TabsProps<Id>): ReactNode {
  return (
    <Radix.Root className="tabs" value={value} defaultValue={tabs[0]?.id} onValueChange={(id) => onChange?.(id as Id)}>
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
            <Suspense>{tab.content}</Suspense>
          </Boundary>
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
