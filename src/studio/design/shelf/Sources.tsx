import type { ReactNode } from 'react';
import type { TabulatedSubstance } from '../../../formats/substance-sources.ts';
import { labelOf } from '../inspector/values.ts';
import { SUBSTANCES_PATH } from '../mechanism/place.ts';
import { useModel } from '../model.ts';
import { propertiesOf, schemaAt } from '../schema.ts';
import { valueText } from './tabulated.ts';

const NAMES: Readonly<Record<string, string | undefined>> = {
  density_kg_m3: 'Density',
  cp_J_molK: 'Heat capacity',
  dHvap_J_mol: 'Heat of vaporisation',
  antoine: 'Antoine, in Pa and K',
};

/** Each value that the bundled table has for a substance, with its source. */
export function Sources({ id, row }: { readonly id: string; readonly row: TabulatedSubstance | undefined }): ReactNode {
  const fields = propertiesOf(schemaAt(useModel().schema, undefined, [...SUBSTANCES_PATH, id]));
  if (!row) return <p className="substance-sources muted">{id} is this world’s own substance.</p>;
  const { name, formula, cas, state, boiling_point_K, antoine_range_K, values } = row;
  return (
    <section className="substance-sources stack" aria-label="Values and sources">
      <h3>{row.id === id ? name : `${id}, like ${name}`}</h3>
      <p className="muted">
        Written <code>{id}</code> · {formula} · CAS {cas} · {state} at 25 °C
        {boiling_point_K && ` · boils at ${boiling_point_K} K`}
      </p>
      <table className="table">
        <thead>
          <tr>
            <th>Property</th>
            <th>Value</th>
            <th>Source</th>
          </tr>
        </thead>
        <tbody>
          {values.map(({ key, value, source }) => (
            <tr key={key}>
              <th scope="row">{NAMES[key] ?? labelOf(key)}</th>
              <td>
                {valueText(value, fields[key])}
                {key === 'antoine' && antoine_range_K && `, fitted from ${antoine_range_K.join(' to ')} K`}
              </td>
              <td className="muted">{source}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
