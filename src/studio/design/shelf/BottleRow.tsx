import { Lock, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type JsonPath, valueAt } from '../../../contract/json.ts';
import { counted } from '../../../contract/words.ts';
import { edit } from '../../document/edit.ts';
import { undo, useDocument } from '../../document/store.ts';
import { followRename } from '../../fork/follow-rename.ts';
import { IconButton, QuantityField, Switch, toast } from '../../ui/index.ts';
import { objectAt } from '../canvas/graph.ts';
import { stepsByName } from '../canvas/plant/steps.ts';
import { Form } from '../inspector/Form.tsx';
import { numberOrText, textOf } from '../inspector/values.ts';
import { Row, type RowState } from '../mechanism/Row.tsx';
import { useModel } from '../model.ts';
import { schemaAt } from '../schema.ts';
import {
  contentsAt,
  contentsOf,
  hideContents,
  isUnknown,
  labelAt,
  removeBottle,
  renameBottle,
  showContents,
  stepsUsing,
} from './bottles.ts';
import { SubstanceButton } from './SubstancePicker.tsx';

const USUAL_MOL_L = 0.1;

interface ContentsProps {
  readonly at: JsonPath;
  /** Shown while none is written at `at`. */
  readonly solvent: string;
}

function Contents({ at, solvent }: ContentsProps): ReactNode {
  const { document } = useModel();
  const solutes = Object.entries(objectAt(document, ...at, 'solutes'));
  const soluteAt = (id: string): JsonPath => [...at, 'solutes', id];
  const name = textOf(valueAt(document, [...at, 'solvent']) ?? solvent);
  return (
    <>
      {solutes.map(([id, strength]) => (
        <div key={id} className="solute" data-wide>
          <span className="truncate" title={id}>
            {id}
          </span>
          <QuantityField
            label={`Concentration of ${id}`}
            hideLabel
            unit="mol/L"
            min={0}
            value={textOf(strength)}
            onCommit={(typed) => typed && edit([{ at: soluteAt(id), value: numberOrText(typed) }])}
          />
          <IconButton
            icon={X}
            label={`Take ${id} out`}
            onClick={() => edit([{ at: solutes.length > 1 ? soluteAt(id) : [...at, 'solutes'] }])}
          />
        </div>
      ))}
      <div className="row wrap" data-wide>
        <span className="muted">{solutes.length > 0 ? 'made up with' : 'pure'}</span>
        <SubstanceButton
          aria-label={`Solvent: ${name}`}
          title="Choose another"
          onPick={(id) => [{ at: [...at, 'solvent'], value: id }]}
        >
          {name}
        </SubstanceButton>
        <span className="grow" />
        <SubstanceButton
          variant="ghost"
          icon={Plus}
          onPick={(id) => [{ at: soluteAt(id), value: valueAt(document, soluteAt(id)) ?? USUAL_MOL_L }]}
        >
          Add a solute
        </SubstanceButton>
      </div>
    </>
  );
}

function Secret({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p className="row">
      <Lock aria-hidden />
      {children}
    </p>
  );
}

export function BottleRow({ state }: { readonly state: RowState }): ReactNode {
  const { document, schema, review } = useModel();
  const { id } = state;
  const unknown = isUnknown(document, id);
  const blank = unknown && Object.keys(objectAt(document, ...labelAt(id))).length === 0;
  const strength = valueAt(document, [...contentsAt(id), 'strength']);
  const rename = (from: string, to: string): void => {
    const [before, edits] = [useDocument.getState().text, renameBottle(document, from, to)];
    if (edit(edits)) followRename(before, edits);
  };
  const remove = (): void => {
    const steps = stepsUsing(document, id).length;
    if (edit([...stepsByName(document, review?.compiled?.card.plant), ...removeBottle(document, id)]) && steps > 0)
      toast(`${id} is gone, and with it ${counted(steps, 'step')} of the protocols.`, {
        action: { label: 'Undo', run: undo },
      });
  };
  return (
    <Row
      {...state}
      noun="Bottle"
      places={[labelAt(id), contentsAt(id)]}
      cells={
        <Switch
          label="Unknown"
          checked={unknown}
          onChange={(hide) => edit((hide ? hideContents : showContents)(document, id))}
        />
      }
      more={
        <fieldset className="bottle-secret" data-tone="private">
          <Secret>Hidden from agents</Secret>
          <Form
            at={contentsAt(id)}
            schema={schemaAt(schema, document, contentsAt(id))}
            fallback={undefined}
            omit={['solvent', 'solutes']}
          />
        </fieldset>
      }
      onRename={rename}
      onRemove={remove}
    >
      {!blank && <Contents at={labelAt(id)} solvent={id} />}
      {(unknown || strength !== undefined) && (
        <fieldset className="bottle-secret" data-wide data-tone="private" aria-label="What it really holds">
          <Secret>
            {unknown
              ? `${blank ? 'Its label is blank. ' : ''}It really holds:`
              : `It is ${textOf(strength)} times as strong as its label.`}
          </Secret>
          {unknown && <Contents at={contentsAt(id)} solvent={textOf(contentsOf(document, id).solvent)} />}
        </fieldset>
      )}
    </Row>
  );
}
