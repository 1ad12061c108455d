import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { valueAt } from '../../../contract/json.ts';
import { edit } from '../../document/edit.ts';
import { bottleKey, type SheetLine, vesselKey } from '../../plant/sheet-layout.ts';
import { Button, DraftField, Select, Switch } from '../../ui/index.ts';
import { objectAt } from '../canvas/graph.ts';
import { copiedVessels } from '../canvas/plant/arrivals.ts';
import { ASSAY_VESSEL, nameProblem } from '../canvas/plant/gestures.ts';
import { lineKey, type Plant, sourcesOf, type Vessel } from '../canvas/plant/plant.ts';
import { stepsByName } from '../canvas/plant/steps.ts';
import { useActions } from '../canvas/use-actions.ts';
import { useModel } from '../model.ts';
import { ProblemList } from '../Problems.tsx';
import { schemaAt } from '../schema.ts';
import { selectionOfProblem } from '../selection.ts';
import { setView, showing } from '../view.ts';
import { Control } from './Form.tsx';
import { Heading } from './Heading.tsx';
import { Section } from './Section.tsx';

/** The id of the field that F2 on the canvas goes to. */
export const NAME_FIELD = 'plant-name';

function ProblemsOn({ id }: { readonly id: string }): ReactNode {
  const { graph, problems } = useModel();
  const own = problems.filter((problem) => Object.values(selectionOfProblem(graph, problem)).flat().includes(id));
  return own.length > 0 && <ProblemList problems={own} />;
}

interface NameProps {
  readonly name: string;
  readonly taken: readonly string[];
  readonly onRename: (from: string, to: string) => void;
}

function Name({ name, taken, onRename }: NameProps): ReactNode {
  const others = taken.filter((other) => other !== name);
  return (
    <div id={NAME_FIELD}>
      <DraftField
        label="Name"
        value={name}
        problemOf={(typed) => nameProblem(typed.trim(), others)}
        onCommit={(typed) => typed.trim() !== name && onRename(name, typed.trim())}
      />
    </div>
  );
}

export function VesselInspector({ plant, vessel }: { readonly plant: Plant; readonly vessel: Vessel }): ReactNode {
  const { document, schema } = useModel();
  const actions = useActions();
  const { name, at, capacity_L, assayed } = vessel;
  const names = plant.vessels.map((other) => other.name);
  const chosen = valueAt(document, ASSAY_VESSEL) === name;
  const duplicate = (): void =>
    actions.bringVessels(copiedVessels(document, plant, { nodes: [vesselKey(name)], wires: [] }) ?? {});
  return (
    <>
      <Heading title={name}>A vessel. The palette adds components to it, and lines start at its squares.</Heading>
      <ProblemsOn id={vesselKey(name)} />
      <Section title="Public contract">
        <Name name={name} taken={[...names, 'shelf']} onRename={actions.renameVessel} />
        <Control
          label="Capacity"
          at={[...at, 'capacity_L']}
          schema={schemaAt(schema, document, ['capacity_L'])}
          fallback={capacity_L}
        />
        <Switch
          label="The final assay takes this vessel"
          checked={chosen || assayed}
          disabled={assayed && !chosen}
          onChange={(on) => edit([{ at: ASSAY_VESSEL, value: on ? name : undefined }])}
        />
        {assayed && !chosen && (
          <p className="muted">No vessel is chosen, so the assay takes the last that can be measured.</p>
        )}
        <div className="row">
          <Button onClick={() => setView({ picker: { type: 'line', from: name } })}>Draw a line</Button>
          <Button icon={Copy} onClick={duplicate}>
            Duplicate
          </Button>
        </div>
      </Section>
    </>
  );
}

export function LineInspector({ plant, line }: { readonly plant: Plant; readonly line: SheetLine }): ReactNode {
  const { document, review } = useModel();
  const actions = useActions();
  const end = (label: string, key: 'from' | 'to', names: readonly string[]): ReactNode => (
    <Select
      label={label}
      value={line[key]}
      options={[...new Set([...names, line[key]])].map((value) => ({ value, label: value }))}
      onChange={(value) =>
        edit([...stepsByName(document, review?.compiled?.card.plant), { at: ['lines', line.name, key], value }])
      }
    />
  );
  return (
    <>
      <Heading title={line.name}>A line. On Run it is pumped, or moves a share of its source at once.</Heading>
      <ProblemsOn id={lineKey(line.name)} />
      <Section title="Public contract">
        <Name name={line.name} taken={Object.keys(objectAt(document, 'lines'))} onRename={actions.renameLine} />
        {end('From', 'from', sourcesOf(plant))}
        {end(
          'To',
          'to',
          plant.vessels.map(({ name }) => name),
        )}
      </Section>
    </>
  );
}

export function BottleInspector({ name }: { readonly name: string }): ReactNode {
  return (
    <>
      <Heading title={name}>A bottle. It can be poured into any vessel, and pumped along a line.</Heading>
      <ProblemsOn id={bottleKey(name)} />
      <Section title="Public contract">
        <div className="row">
          <Button onClick={() => setView({ picker: { type: 'line', from: bottleKey(name) } })}>Draw a line</Button>
          <Button onClick={() => setView(showing('shelf'))}>Edit it on the shelf</Button>
        </div>
      </Section>
    </>
  );
}
