import { ChevronLeft, FileWarning, Trash2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { valueAt } from '../../../contract/json.ts';
import { Busy, Button, Empty, IconButton, Select } from '../../ui/index.ts';
import type { GraphNode, GraphWire, Port } from '../canvas/graph.ts';
import { portsIn, wireId } from '../canvas/graph.ts';
import { useActions } from '../canvas/use-actions.ts';
import { MECHANISM_KIND, MECHANISM_TABLES, OF_PAPERS_SHELF } from '../mechanism/place.ts';
import { useModel } from '../model.ts';
import { countOf } from '../ProblemBadge.tsx';
import { ProblemList } from '../Problems.tsx';
import { propertiesOf } from '../schema.ts';
import { selectionOfProblem } from '../selection.ts';
import { NOTHING, setView, useView } from '../view.ts';
import { Control, Form } from './Form.tsx';
import './inspector.css';
import { Section } from './Section.tsx';
import { WorldInspector } from './WorldInspector.tsx';

const Mechanism = lazy(() => import('../mechanism/Mechanism.tsx'));

const ROLE_SCHEMA = { type: 'string', description: 'A name for its part in this world' };

function Heading({ title, children }: { readonly title: string; readonly children?: ReactNode }): ReactNode {
  const actions = useActions();
  return (
    <div className="inspector-heading">
      <div className="row">
        <Button
          className="inspector-back"
          variant="ghost"
          icon={ChevronLeft}
          onClick={() => setView({ selection: NOTHING })}
        >
          World
        </Button>
        <h3 className="grow truncate">{title}</h3>
        <IconButton icon={Trash2} label={`Delete ${title}`} onClick={actions.removeSelected} />
      </div>
      {children && <p className="muted">{children}</p>}
    </div>
  );
}

function ComponentInspector({ node }: { readonly node: GraphNode }): ReactNode {
  const { document, graph, problems, inForce, kindDefaults } = useModel();
  const { id, kind, index, card, label } = node;
  const inField = (at: readonly unknown[]): boolean => at[0] === 'laws' || at[2] === 'parameters';
  const general = problems.filter(
    (problem) => selectionOfProblem(graph, problem).nodes.includes(id) && (problem.onKey || !inField(problem.at)),
  );
  const mechanism = kind === MECHANISM_KIND;
  const unused = document.shelf === undefined ? [] : OF_PAPERS_SHELF;
  return (
    <>
      <Heading title={label}>{card?.summary}</Heading>
      {general.length > 0 && <ProblemList problems={general} />}
      {card && (
        <Section title="Public contract">
          <Form
            at={['components', index, 'parameters']}
            schema={card.parameters}
            fallback={valueAt(kindDefaults, ['parameters', kind])}
          />
          <Control label="Role" at={['components', index, 'role']} schema={ROLE_SCHEMA} fallback={kind} />
        </Section>
      )}
      {card && Object.keys(propertiesOf(card.laws)).length > 0 && (
        <Section title="Private laws" secret>
          <Suspense fallback={<Busy />}>{mechanism && <Mechanism schema={card.laws} />}</Suspense>
          <Form
            at={['laws', kind]}
            schema={card.laws}
            fallback={valueAt(inForce, ['laws', kind]) ?? valueAt(kindDefaults, ['laws', kind])}
            omit={mechanism ? [...MECHANISM_TABLES, ...unused] : []}
          />
        </Section>
      )}
    </>
  );
}

function WireInspector({ wire }: { readonly wire: GraphWire }): ReactNode {
  const { graph, problems } = useModel();
  const actions = useActions();
  const end = (label: string, key: 'from' | 'to', side: Port['side']): ReactNode => {
    const addresses = portsIn(graph).flatMap((port) => (port.side === side ? [port.address] : []));
    const reconnect = (address: string): void => {
      const moved = { from: wire.from, to: wire.to, [key]: address };
      actions.connect(moved, wire.id);
      setView({ selection: { nodes: [], wires: [wireId(moved)] } });
    };
    const options = [...new Set([...addresses, wire[key]])].map((value) => ({ value, label: value }));
    return <Select label={label} value={wire[key]} options={options} onChange={reconnect} />;
  };
  return (
    <>
      <Heading title="Wire" />
      <ProblemList
        problems={problems.filter((problem) => selectionOfProblem(graph, problem).wires.includes(wire.id))}
      />
      <Section title="Public contract">
        {end('From', 'from', 'output')}
        {end('To', 'to', 'input')}
      </Section>
    </>
  );
}

export function Inspector(): ReactNode {
  const { graph, readable } = useModel();
  const selection = useView((view) => view.selection);
  const nodes = graph.nodes.filter(({ id }) => selection.nodes.includes(id));
  const wire = graph.wires.find(({ id }) => selection.wires.includes(id));
  if (!readable) {
    const mend = (
      <Button onClick={() => setView({ tab: 'text', spotlight: { at: [], edit: true } })}>Show the fault</Button>
    );
    return (
      <Empty title="The text does not parse" icon={FileWarning} action={mend}>
        The forms return once it does.
      </Empty>
    );
  }
  if (nodes.length > 1) {
    return (
      <Heading title={countOf(nodes.length, 'component')}>
        Move, copy or delete them together, or select one to edit it.
      </Heading>
    );
  }
  if (nodes.length === 1) return <ComponentInspector key={nodes[0].id} node={nodes[0]} />;
  return wire ? <WireInspector wire={wire} /> : <WorldInspector />;
}
