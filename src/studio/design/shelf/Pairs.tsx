import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { edit } from '../../document/edit.ts';
import { Badge, Button, IconButton } from '../../ui/index.ts';
import { Fold } from '../Fold.tsx';
import { Form } from '../inspector/Form.tsx';
import { SUBSTANCES_PATH } from '../mechanism/place.ts';
import { useModel } from '../model.ts';
import { schemaAt } from '../schema.ts';
import { type Pair, pairsOf } from './tabulated.ts';

const IDEAL = { b_ij_K: 0, b_ji_K: 0, alpha: 0.3 };
const MOST_SHOWN = 100;

function PairRow({ ids, written, source }: Pair): ReactNode {
  const { schema, document } = useModel();
  const [holder, other] = written ?? ids;
  const at = [...SUBSTANCES_PATH, holder, 'nrtl', other];
  const name = `${holder} and ${other}`;
  return (
    <li aria-label={name}>
      <div className="row">
        <strong className="grow">{name}</strong>
        {written ? (
          <IconButton icon={X} label={`Remove the parameters of ${name}`} onClick={() => edit([{ at }])} />
        ) : (
          <Button variant="ghost" onClick={() => edit([{ at, value: IDEAL }])}>
            Give your own
          </Button>
        )}
      </div>
      {written ? (
        <Form at={at} schema={schemaAt(schema, document, at)} fallback={IDEAL} />
      ) : (
        <p className="muted">{source ? `NRTL. ${source}` : 'Taken as ideal: the table has no parameters for it.'}</p>
      )}
    </li>
  );
}

/** How the liquids mix, which decides vapours and layers. */
export function Pairs(): ReactNode {
  const pairs = pairsOf(useModel().substances);
  const ideal = pairs.filter(({ written, source }) => !written && !source);
  if (pairs.length === 0) return null;
  return (
    <Fold
      title="How the liquids mix"
      badge={ideal.length > 0 && <Badge tone="warn">{ideal.length} taken as ideal</Badge>}
    >
      <ul className="pairs stack">
        {pairs.slice(0, MOST_SHOWN).map((pair) => (
          <PairRow key={pair.ids.join(' ')} {...pair} />
        ))}
        {pairs.length > MOST_SHOWN && <li className="muted">and {pairs.length - MOST_SHOWN} more</li>}
      </ul>
    </Fold>
  );
}
