import type { ReactNode } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import type { ShelfView } from '../../worker/bench.ts';
import { Num } from '../ui/index.ts';
import { labelOf, referenceOf } from './shelf-words.ts';

interface ShelfTablesProps {
  readonly card: TaskCard;
  readonly shelf: ShelfView;
  /** The amounts are the evaluator's, and not what the labels promise. */
  readonly isTrue: boolean;
}

function Added({ shelf: { added, unknown, reactant }, isTrue }: ShelfTablesProps): ReactNode {
  const reference = referenceOf(added, reactant);
  return (
    <div>
      <table className="table" aria-label="Added">
        <thead>
          <tr>
            <th>{isTrue ? 'Added' : 'Added, by the labels'}</th>
            <th className="number">mmol</th>
            <th className="number">equiv</th>
          </tr>
        </thead>
        <tbody>
          {added.map((amount) => (
            <tr key={amount.id}>
              <th scope="row">{amount.id}</th>
              <td className="number">
                <Num value={1000 * amount.mol} />
              </td>
              <td className="number">
                {amount.isSolvent && amount !== reference ? (
                  <span className="muted">solvent</span>
                ) : (
                  <Num value={reference && amount.mol / reference.mol} digits={3} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {added.length + unknown.length === 0 && <p className="muted">Nothing yet in this experiment.</p>}
      {unknown.length > 0 && <p className="muted">And amounts that are not known, from {unknown.join(', ')}.</p>}
    </div>
  );
}

/** The bottles with their labels, and a reagent table of what has gone in. */
export function ShelfTables(props: ShelfTablesProps): ReactNode {
  return (
    <div className="bench-panel bench-shelf">
      <table className="table" aria-label="Bottles">
        <thead>
          <tr>
            <th>Bottle</th>
            <th>Label</th>
          </tr>
        </thead>
        <tbody>
          {Object.keys(props.card.shelf ?? {}).map((bottle) => (
            <tr key={bottle}>
              <th scope="row">{bottle}</th>
              <td>{labelOf(props.card, bottle) || <span className="muted">Its name alone</span>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Added {...props} />
    </div>
  );
}
