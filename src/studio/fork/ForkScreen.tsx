import { type ReactNode, useMemo } from 'react';
import type { Change, ForkView, Offer, Probe } from '../../worker/forks.ts';
import { useInbox } from '../app/inbox.ts';
import { useSetStep } from '../app/route.ts';
import { ChartProvenance, lawCell, type Provenance } from '../charts/provenance.ts';
import { NeedsWorld } from '../document/NeedsWorld.tsx';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { useBench } from '../run/store.ts';
import { Badge, Busy, Empty, ErrorState, Pane, Split, Tabs } from '../ui/index.ts';
import { ChangeEditor } from './ChangeEditor.tsx';
import { Compare } from './Compare.tsx';
import { ForkProgressBar } from './ForkProgressBar.tsx';
import { ForkTimeline } from './ForkTimeline.tsx';
import { Gates } from './Gates.tsx';
import { LawTree } from './LawTree.tsx';
import { RangeSweep } from './RangeSweep.tsx';
import { Ranking } from './Ranking.tsx';
import { SeedSweep } from './SeedSweep.tsx';
import { StepPanel } from './StepPanel.tsx';
import { splitWarning } from './Story.tsx';
import { actionSources } from './sources.ts';
import { showTab, useFork } from './store.ts';
import { receive } from './study-actions.ts';
import { TellApart } from './TellApart.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useView } from './use-view.ts';
import './fork.css';

function viewProvenance(setting: Provenance['conditions'], view: ForkView | undefined): Provenance {
  if (!view) return { conditions: setting, warnings: [] };
  const { path, from, value, first } = view;
  return {
    conditions: { ...setting, Law: path, 'Parent value': lawCell(from), 'Child value': lawCell(value) },
    warnings: first.status === null ? [] : [splitWarning(first.status)],
  };
}

function ForkPanes({
  offer,
  worldText,
  change,
}: {
  readonly offer: Offer;
  readonly worldText: string;
  readonly change: Change;
}): ReactNode {
  const fork = useFork();
  const benchActions = useBench((bench) => bench.actions);
  const benchSeed = useBench((bench) => bench.seed);
  const sources = actionSources(offer, benchActions, fork);
  const { id: source, label, actions } = sources.find(({ id }) => id === fork.source) ?? sources[0];
  const seed = fork.seed ?? benchSeed;
  const spec = useMemo(() => ({ worldText, seed, actions }), [worldText, seed, actions]);
  const { view, refusal, slow, progress, answered } = useView(spec, change);
  const setStep = useSetStep();
  const shown = { quantity: view?.quantity.name ?? null, channel: view?.channel ?? null };
  const probe: Probe = fork.probe ?? { channel: 'public_observation', quantity: shown.channel ?? 'score' };
  const worldName = useDocument((world) => world.name);
  const setting = {
    World: worldName,
    'World id': offer.worldId.slice(0, 12),
    Actions: `${label} (${actions.length})`,
  };
  const sweep = { offer, spec, change, probe, setting };
  const drawn = refusal === null ? view : undefined;
  const running = progress && <ForkProgressBar {...progress} />;
  const waiting =
    refusal === null ? (
      <Busy label="Running parent and child…" />
    ) : (
      <Empty title="This change is refused">{refusal}</Empty>
    );
  return (
    <ChartProvenance value={viewProvenance({ ...setting, Seed: seed }, view)}>
      <Toolbar {...{ offer, sources, source, spec, change }} hasChild={drawn !== undefined} />
      <Split sizes={[22, 50, 28]} names={['The change', 'Results', 'Step and gates']}>
        <Split direction="vertical" sizes={[52, 48]}>
          <Pane title="Laws" flush>
            <LawTree laws={offer.laws} chosen={change.path} />
          </Pane>
          <Pane title="The one change">
            <ChangeEditor offer={offer} change={change} compiled={view?.value ?? null} refusal={refusal} />
          </Pane>
        </Split>
        <Tabs
          label="Fork views"
          value={fork.tab}
          actions={slow && <Badge>Running…</Badge>}
          onChange={showTab}
          tabs={[
            {
              id: 'compare',
              label: 'Parent and child',
              content: drawn ? <Compare offer={offer} view={drawn} running={running} /> : (running ?? waiting),
            },
            { id: 'range', label: 'Over a range', content: <RangeSweep {...sweep} /> },
            { id: 'seeds', label: 'Over seeds', content: <SeedSweep {...sweep} /> },
            { id: 'ranking', label: 'Rank all laws', content: <Ranking {...sweep} /> },
            { id: 'apart', label: 'Tell apart', content: <TellApart plan={{ spec, change, source: label }} /> },
          ]}
        />
        <Split direction="vertical" sizes={[57, 43]}>
          <Pane title="This step">{drawn && <StepPanel view={drawn} />}</Pane>
          <Gates offer={offer} spec={spec} change={change} shown={shown} viewed={answered} onStep={setStep} />
        </Split>
      </Split>
      {view && <ForkTimeline view={view} />}
    </ChartProvenance>
  );
}

/** A study brings its own change, and does not wait for one to be suggested. */
function WithChange({ offer, worldText }: { readonly offer: Offer; readonly worldText: string }): ReactNode {
  const chosen = useFork((fork) => fork.change);
  const { value, error } = useWorkerQuery(chosen ? null : () => kernel.forks.suggested(worldText), [worldText]);
  const change = chosen ?? (value?.ok ? value.value : undefined);
  if (change) return <ForkPanes offer={offer} worldText={worldText} change={change} />;
  if (error) return <ErrorState title="This world cannot be forked">{error}</ErrorState>;
  return change === null ? <Empty title="This world has no law to fork" /> : <Busy label="Choosing a law…" />;
}

function Parent(): ReactNode {
  const worldText = useDocument((world) => world.text);
  const { value, error } = useWorkerQuery(() => kernel.forks.offer(worldText), [worldText]);
  const fault = error ?? (value?.ok === false ? value.reason : null);
  if (fault) return <ErrorState title="This world cannot be forked">{fault}</ErrorState>;
  if (!value?.ok) return <Busy label="Listing the laws…" />;
  return <WithChange offer={value.value} worldText={worldText} />;
}

export default function ForkScreen(): ReactNode {
  const opened = useDocument((world) => world.opened);
  useInbox('fork', receive);
  return (
    <NeedsWorld>
      <Parent key={opened} />
    </NeedsWorld>
  );
}
