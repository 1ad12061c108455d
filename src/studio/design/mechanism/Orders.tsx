import { type ReactNode, use } from 'react';
import type { JsonObject, JsonPath } from '../../../contract/json.ts';
import { Control } from '../inspector/Form.tsx';
import { Prelude } from '../inspector/use-slot.ts';
import { type Schema, schemaAt } from '../schema.ts';
import { ordersOf } from './rate-ways.ts';

interface OrdersProps {
  readonly at: JsonPath;
  readonly step: JsonObject;
  readonly schema: Schema;
  readonly ids: readonly string[];
}

/** Written orders replace all the coefficients, so the first change writes those out and the other reactants keep theirs. */
function KeepingOrders({ at, step, ids, children }: OrdersProps & { readonly children: ReactNode }): ReactNode {
  const earlier = use(Prelude);
  const writing = step.orders ? [] : [{ at: [...at, 'orders'], value: ordersOf(step, ids) }];
  return <Prelude value={[...earlier, ...writing]}>{children}</Prelude>;
}

/** A field for the order in each reactant, and in whatever else has one. */
export function OrderFields(props: OrdersProps): ReactNode {
  const { at, step, schema, ids } = props;
  return (
    <KeepingOrders {...props}>
      {Object.entries(ordersOf(step, ids)).map(([id, order]) => (
        <Control
          terse
          key={id}
          label={`Order in ${id}`}
          at={[...at, 'orders', id]}
          schema={schemaAt(schema, step, ['orders', id])}
          fallback={order}
        />
      ))}
    </KeepingOrders>
  );
}

/** The whole table, to which a catalyst or an inhibitor can be added. */
export function OrderTable(props: OrdersProps): ReactNode {
  const { at, step, schema, ids } = props;
  return (
    <KeepingOrders {...props}>
      <Control
        label="Orders"
        at={[...at, 'orders']}
        schema={schemaAt(schema, step, ['orders'])}
        fallback={ordersOf(step, ids)}
      />
    </KeepingOrders>
  );
}
