import type { ReactNode } from 'react';
import type { OfferedLaw, Outcome } from '../../../worker/fit.ts';
import { formatNumber, Num } from '../../ui/index.ts';
import { enter } from './store.ts';

/** Every law here is one of a reaction. */
export function shortNames(text: string): string {
  return text.replaceAll('reaction.reactions.', '');
}

interface LawTableProps {
  readonly laws: readonly OfferedLaw[];
  readonly ticked: readonly string[];
  readonly outcome?: Outcome;
}

/** Rate constants come first, since they are what is usually fitted. */
function rank({ path }: OfferedLaw): number {
  return ['Ea_J_mol', 'dH_J_mol', 'b'].indexOf(path.includes('.constants.') ? '' : (path.split('.').at(-1) ?? ''));
}

export function LawTable({ laws, ticked, outcome }: LawTableProps): ReactNode {
  const row = ({ path, written }: OfferedLaw): ReactNode => {
    const fitted = outcome?.laws.find((law) => law.path === path);
    const tick = (on: boolean): void => enter({ paths: on ? [...ticked, path] : ticked.filter((one) => one !== path) });
    return (
      <tr key={path}>
        <th scope="row">
          <label>
            <input type="checkbox" checked={ticked.includes(path)} onChange={({ target }) => tick(target.checked)} />
            {shortNames(path)}
          </label>
        </th>
        <td className="number">
          {formatNumber(written.value)} {fitted && fitted.unit !== written.unit && written.unit}
        </td>
        <td className="number" data-loose={fitted?.determined === false}>
          {fitted && <Num value={fitted.value} />}
          {fitted && (fitted.standardError === null ? ', not fixed' : ` ± ${formatNumber(fitted.standardError, 2)}`)}
        </td>
        <td>{fitted?.unit ?? written.unit}</td>
      </tr>
    );
  };
  return (
    <table className="table fit-laws" aria-label="Laws to fit">
      <thead>
        <tr>
          <th>Law</th>
          <th className="number">World</th>
          <th className="number">Fit ± standard error</th>
          <th>Unit</th>
        </tr>
      </thead>
      <tbody>{laws.toSorted((a, b) => rank(a) - rank(b)).map(row)}</tbody>
    </table>
  );
}

export function Correlations({ outcome: { laws, correlations } }: { readonly outcome: Outcome }): ReactNode {
  return (
    <div className="fit-correlations">
      <table className="table" aria-label="Correlations">
        <thead>
          <tr>
            <th>Correlations</th>
            {laws.map(({ path }, k) => (
              <th key={path} className="number">
                {k + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {laws.map(({ path }, j) => (
            <tr key={path}>
              <th scope="row">
                {j + 1}. {shortNames(path)}
              </th>
              {laws.map((other, k) => (
                <td key={other.path} className="number">
                  {k <= j && (correlations[j][k]?.toFixed(3) ?? '–')}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
