import { PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Audience } from '../../worker/bench.ts';
import { Button, IconButton, Segmented } from '../ui/index.ts';
import { useLooks } from './desk.ts';

const AUDIENCES = [
  { value: 'evaluator', label: 'Evaluator’s view' },
  { value: 'agent', label: 'Agent’s view' },
] as const;

interface BenchToolsProps {
  /** Null for a student, who has no choice. */
  readonly audience: Audience | null;
  readonly protocolShown: boolean;
}

export const BenchTools = memo(function BenchTools({ audience, protocolShown }: BenchToolsProps): ReactNode {
  const toggle = (): void => useLooks.setState({ protocolShown: !protocolShown });
  return (
    <>
      {protocolShown ? (
        <IconButton icon={PanelLeftClose} label="Hide the protocol" onClick={toggle} />
      ) : (
        <Button variant="ghost" icon={PanelLeftOpen} onClick={toggle}>
          Show the protocol
        </Button>
      )}
      {audience && (
        <Segmented
          label="View"
          value={audience}
          onChange={(next) => useLooks.setState({ audience: next })}
          options={AUDIENCES}
        />
      )}
    </>
  );
});
