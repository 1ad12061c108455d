import { FileWarning } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { valueAt } from '../../../contract/json.ts';
import { counted } from '../../../contract/words.ts';
import { vesselKey } from '../../plant/sheet-layout.ts';
import { Busy, Button, Empty, Select } from '../../ui/index.ts';
import type { GraphNode, GraphWire, Port } from '../canvas/graph.ts';
import { portsIn, wireId } from '../canvas/graph.ts';
import { selectedBottles } from '../canvas/plant/gestures.ts';
import { isShared } from '../canvas/plant/inside.ts';
import { idIn, lineKey, type Vessel, vesselOf } from '../canvas/plant/plant.ts';
import { useActions } from '../canvas/use-actions.ts';
import { MECHANISM_KIND, MECHANISM_TABLES, OF_PAPERS_SHELF } from '../mechanism/place.ts';
import { useModel } from '../model.ts';
import { ProblemList } from '../Problems.tsx';
import { propertiesOf } from '../schema.ts';
import { selectionOfProblem } from '../selection.ts';
import { setView, useView } from '../view.ts';
import { Control, Form } from './Form.tsx';
import './inspector.css';
import { Heading } from './Heading.tsx';
import { BottleInspector, LineInspector, VesselInspector } from './PlantInspectors.tsx';
import { Section } from './Section.tsx';
import { VesselLaws } from './VesselLaws.tsx';
import { WorldInspector } from './WorldInspector.tsx';

const Mechanism = lazy(() => import('../mechanism/Mechanism.tsx'));

const ROLE_SCHEMA = { type: 'string', description: 'A name for its part in this world' };

interface InVessel {
  readonly vessel: Vessel | undefined;
}

function ComponentInspector({ node, vessel }: InVessel & { readonly node: GraphNode }): ReactNode {
  const { document, graph, problems, inForce, kindDefaults } = useModel();
  const { id, kind, index, card, label } = node;
  const place = [...(vessel?.at ?? []), 'components', index];
  const shared = valueAt(inForce, ['laws', kind]) ?? valueAt(kindDefaults, ['laws', kind]);
  const inField = (at: readonly unknown[]): boolean => at[0] === 'laws' || at[place.length] === 'parameters';
  const general = problems.filter(
    (problem) => selectionOfProblem(graph, problem).nodes.includes(id) && (problem.onKey || !inField(problem.at)),
  );
  const mechanism = kind === MECHANISM_KIND;
  const unused = document.shelf === undefined ? [] : OF_PAPERS_SHELF;
  return (
    <>
      <Heading title={vessel ? `${label} in ${vessel.name}` : label}>{card?.summary}</Heading>
      {general.length > 0 && <ProblemList problems={general} />}
      {card && (
        <Section title="Public contract">
          <Form
            at={[...place, 'parameters']}
            schema={card.parameters}
            fallback={valueAt(kindDefaults, ['parameters', kind])}
          />
          <Control label="Role" at={[...place, 'role']} schema={ROLE_SCHEMA} fallback={kind} />
        </Section>
      )}
      {card && Object.keys(propertiesOf(card.laws)).length > 0 && (
        <Section title="Private laws" secret>
          <Suspense fallback={<Busy />}>{mechanism && <Mechanism schema={card.laws} />}</Suspense>
          {vessel && !isShared(kind) ? (
            <VesselLaws vessel={vessel.name} kind={kind} schema={card.laws} shared={shared} />
          ) : (
            <Form
              at={['laws', kind]}
              schema={card.laws}
              fallback={shared}
              omit={mechanism ? [...MECHANISM_TABLES, ...unused] : []}
            />
          )}
        </Section>
      )}
    </>
  );
}

function WireInspector({ wire, vessel }: InVessel & { readonly wire: GraphWire }): ReactNode {
  const { graph, problems } = useModel();
  const actions = useActions().within(vessel);
  const end = (label: string, key: 'from' | 'to', side: Port['side']): ReactNode => {
    const addresses = portsIn(vessel?.graph ?? graph).flatMap((port) => (port.side === side ? [port.address] : []));
    const reconnect = (address: string): void => {
      const moved = { from: wire.from, to: wire.to, [key]: address };
      actions.connect(moved, wire.id);
      setView({ selection: { nodes: [], wires: [idIn(vessel, wireId(moved))] } });
    };
    const options = [...new Set([...addresses, wire[key]])].map((value) => ({ value, label: value }));
    return <Select label={label} value={wire[key]} options={options} onChange={reconnect} />;
  };
  return (
    <>
      <Heading title="Wire" />
      <ProblemList
        problems={problems.filter((problem) =>
          selectionOfProblem(graph, problem).wires.includes(idIn(vessel, wire.id)),
        )}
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
  const { plant } = graph;
  const vessels = plant?.vessels.filter(({ name }) => selection.nodes.includes(vesselKey(name))) ?? [];
  const bottles = plant ? selectedBottles(plant, selection) : [];
  const count = nodes.length + vessels.length + bottles.length;
  const vessel = vesselOf(graph, nodes[0]?.id ?? selection.wires[0]);
  const wire = (vessel?.graph ?? graph).wires.find(({ id }) => selection.wires.includes(idIn(vessel, id)));
  const line = plant?.lines.find(({ name }) => selection.wires.includes(lineKey(name)));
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
  if (count > 1) {
    return (
      <Heading
        title={counted(count, count === nodes.length ? 'component' : count === vessels.length ? 'vessel' : 'thing')}
      >
        Move, copy or delete them together, or select one to edit it.
      </Heading>
    );
  }
  if (nodes.length === 1) return <ComponentInspector key={nodes[0].id} node={nodes[0]} vessel={vessel} />;
  if (plant && vessels.length === 1) return <VesselInspector plant={plant} vessel={vessels[0]} />;
  if (bottles.length === 1) return <BottleInspector name={bottles[0]} />;
  if (plant && line) return <LineInspector plant={plant} line={line} />;
  return wire ? <WireInspector wire={wire} vessel={vessel} /> : <WorldInspector />;
}
