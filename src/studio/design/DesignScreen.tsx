import { ReactFlowProvider } from '@xyflow/react';
import { lazy, type ReactNode, Suspense } from 'react';
import { syntaxOf } from '../../formats/source.ts';
import type { Vocabulary } from '../../worker/design.ts';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Boundary, Busy, ErrorState, Notice, Split, Tabs } from '../ui/index.ts';
import { useRested } from '../ui/use-pace.ts';
import { CommandPicker } from './CommandPicker.tsx';
import { Contract } from './Contract.tsx';
import { Canvas } from './canvas/Canvas.tsx';
import { Palette } from './canvas/Palette.tsx';
import './design.css';
import { useInbox } from '../app/inbox.ts';
import { useAfterPaint } from '../ui/use-after-paint.ts';
import { takeTableFile, useFitting } from './fit/store.ts';
import { Inspector } from './inspector/Inspector.tsx';
import { textOf } from './inspector/values.ts';
import { useMechanismImport } from './mechanism/use-import.ts';
import { ModelContext, type Parsed, useLiveModel, useModel, useParsed } from './model.ts';
import { Problems } from './Problems.tsx';
import { Toolbar } from './Toolbar.tsx';
import { UpgradeDialog } from './Upgrade.tsx';
import { NOTHING, PANES, setView, useView } from './view.ts';

const Shelf = lazy(() => import('./shelf/Shelf.tsx'));
const FitDialog = lazy(() => import('./fit/FitDialog.tsx'));
const Editor = lazy(() => import('./editor/Editor.tsx'));

useDocument.subscribe((now, before) => {
  // The first world to open is the one that a reload brings back, with its selection.
  if (before.opened > 0 && now.opened !== before.opened)
    setView({ selection: NOTHING, spotlight: null, picker: null, upgrading: false });
});

function SidePanel(): ReactNode {
  const tab = useView((view) => view.tab);
  const syntax = useDocument(({ text }) => syntaxOf(text));
  const importMechanism = useMechanismImport();
  useInbox('design', ([{ kind, name, file }]) =>
    (kind === 'measurements' ? takeTableFile : importMechanism)(name, file),
  );
  const editor = (
    <Suspense fallback={<Busy label="Loading the editor…" />}>
      <Editor />
    </Suspense>
  );
  return (
    <Tabs
      label="Views of the world"
      value={tab}
      onChange={(chosen) => setView({ tab: chosen })}
      tabs={[
        { id: 'inspector', label: 'Inspector', content: <Inspector /> },
        { id: 'shelf', label: 'Shelf', content: <Shelf /> },
        { id: 'text', label: syntax.toUpperCase(), content: editor },
        { id: 'contract', label: 'Contract', content: <Contract /> },
      ]}
    />
  );
}

const PATIENCE_MS = 100;

/** While the user types, the canvas follows once the diagnostics are on screen, unless they are slow to come. */
function Trailing({ children }: { readonly children: ReactNode }): ReactNode {
  const model = useModel();
  const typing = useDocument((state) => state.typing);
  const overdue = useRested(model, PATIENCE_MS) === model;
  const painted = useAfterPaint(model, model.current || overdue);
  return <ModelContext value={typing ? painted : model}>{children}</ModelContext>;
}

function FitWhenOpen(): ReactNode {
  const open = useFitting((fitting) => fitting.open);
  return <Suspense>{open && <FitDialog />}</Suspense>;
}

function CanvasOnceReviewed(): ReactNode {
  const { review, current } = useModel();
  return review || current ? <Canvas /> : <Busy label="Compiling…" />;
}

interface ReviewedProps {
  readonly parsed: Parsed;
  readonly vocabulary: Vocabulary;
  readonly children: ReactNode;
}

function Reviewed({ parsed, vocabulary, children }: ReviewedProps): ReactNode {
  const model = useLiveModel(parsed, vocabulary);
  return (
    <ModelContext value={model}>
      {model.error && <Notice tone="danger">The compiler stopped: {model.error}</Notice>}
      {children}
    </ModelContext>
  );
}

/** It takes its children ready made, so that a new text draws only those that read the model. */
function LiveModel({ children }: { readonly children: ReactNode }): ReactNode {
  const parsed = useParsed();
  const { schema_version, shelf } = parsed.document;
  const [version, shelved] = [textOf(schema_version), shelf !== undefined];
  const { value, error } = useWorkerQuery(() => kernel.design.vocabulary(version, shelved), [version, shelved]);
  if (error) return <ErrorState title="The components could not be loaded">{error}</ErrorState>;
  if (!value) return <Busy label="Loading the components…" />;
  return (
    <Reviewed parsed={parsed} vocabulary={value}>
      {children}
    </Reviewed>
  );
}

function Workbench(): ReactNode {
  const pane = useView((view) => view.pane);
  return (
    <LiveModel>
      <ReactFlowProvider>
        <Split sizes={[68, 32]} names={PANES} shown={pane} onShow={(shown) => setView({ pane: shown })}>
          <Split direction="vertical" sizes={[79, 21]}>
            <Trailing>
              <Split sizes={[17, 83]} names={['Palette', 'Canvas']} first={1} leastRem={7}>
                <Palette />
                <Boundary name="The canvas">
                  <Toolbar />
                  <CanvasOnceReviewed />
                </Boundary>
              </Split>
            </Trailing>
            <Problems />
          </Split>
          <SidePanel />
        </Split>
        <CommandPicker />
        <UpgradeDialog />
        <FitWhenOpen />
      </ReactFlowProvider>
    </LiveModel>
  );
}

export default function DesignScreen(): ReactNode {
  return <Workbench key={useDocument((state) => state.opened)} />;
}
