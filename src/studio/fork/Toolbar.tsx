import { BookOpen, Download, GitFork, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Change, Offer, RunSpec } from '../../worker/forks.ts';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Button, Menu, NumberField, Select } from '../ui/index.ts';
import { Origin } from './Origin.tsx';
import type { ActionSource } from './sources.ts';
import { setUp } from './store.ts';
import { forkTheChild, openExample, saveStudy, shareStudy } from './study-actions.ts';

interface ToolbarProps {
  readonly offer: Offer;
  readonly sources: readonly ActionSource[];
  readonly source: string;
  readonly spec: RunSpec;
  readonly change: Change;
  readonly hasChild: boolean;
}

function Examples(): ReactNode {
  const { value: examples = [] } = useWorkerQuery(() => kernel.forks.examples(), []);
  const items = examples.map(({ name, text }) => ({ label: name, onSelect: () => void openExample(name, text) }));
  return <Menu trigger={<Button icon={BookOpen}>Examples</Button>} items={items} />;
}

export function Toolbar({ offer, sources, source, spec, change, hasChild }: ToolbarProps): ReactNode {
  const worldName = useDocument((world) => world.name);
  return (
    <>
      <div className="toolbar fork-toolbar">
        <span className="grow truncate fork-name">
          <span className="fork-parent">Parent</span> {worldName}
        </span>
        <Select
          label="Actions"
          inline
          value={source}
          options={sources.map(({ id, label, actions }) => ({ value: id, label: `${label} (${actions.length})` }))}
          onChange={(id) => setUp({ source: id })}
        />
        <NumberField
          label="Seed"
          inline
          integer
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          size={4}
          value={spec.seed}
          onChange={(seed) => setUp({ seed })}
        />
        <Examples />
        <Button icon={GitFork} usesFields disabled={!hasChild} onClick={() => forkTheChild(spec, change)}>
          Fork the child
        </Button>
        <Button icon={Download} usesFields disabled={!hasChild} onClick={() => saveStudy(offer, spec, change)}>
          Save study
        </Button>
        <Button icon={Share2} usesFields disabled={!hasChild} onClick={() => shareStudy(offer, spec, change)}>
          Share study
        </Button>
      </div>
      <Origin offer={offer} worldText={spec.worldText} change={change} />
    </>
  );
}
