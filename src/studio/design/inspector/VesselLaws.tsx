import { type ReactNode, useState } from 'react';
import { type Json, valueAt } from '../../../contract/json.ts';
import { Segmented } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import type { Schema } from '../schema.ts';
import { Form } from './Form.tsx';

interface VesselLawsProps {
  readonly vessel: string;
  readonly kind: string;
  readonly schema: Schema;
  /** The shared laws in force. */
  readonly shared: Json | undefined;
}

/** A kind's laws for every vessel that has it, or those of one vessel, which lie over them. */
export function VesselLaws({ vessel, kind, schema, shared }: VesselLawsProps): ReactNode {
  const { document } = useModel();
  const own = ['laws', 'vessels', vessel, kind];
  const hasOwn = valueAt(document, own) !== undefined;
  const [scope, setScope] = useState<'all' | 'own'>(hasOwn ? 'own' : 'all');
  return (
    <>
      <Segmented
        label="These laws hold for"
        value={scope}
        onChange={setScope}
        options={[
          { value: 'all', label: 'All vessels' },
          { value: 'own', label: `Only ${vessel}` },
        ]}
      />
      {scope === 'own' && <p className="muted">An empty field keeps the law that all vessels share.</p>}
      {scope === 'all' && hasOwn && <p className="muted">{vessel} has laws of its own, which lie over these.</p>}
      <Form key={scope} at={scope === 'own' ? own : ['laws', kind]} schema={schema} fallback={shared} />
    </>
  );
}
