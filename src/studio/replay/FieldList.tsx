import { ChartLine } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { counted } from '../../contract/words.ts';
import type { FieldDifference, LineDifferences } from '../../worker/replay.ts';
import { IconButton } from '../ui/index.ts';
import { useOpened } from './opened.ts';
import { distanceInWords, splitAtDifference } from './words.ts';

/** Two hashes that differ from the start get one line each. */
const HASH = /^"[\da-f]{64}"$/;

interface Props {
  readonly label: string;
  readonly differences: LineDifferences;
  readonly sides: readonly [string, string];
  /** Whether these are fields of a step, which have a value at every step. */
  readonly chartable?: boolean;
}

/** The part in which two values differ is marked, so that a last digit is seen at once. */
function Value({ text, other }: { readonly text: string | null; readonly other: string | null }): ReactNode {
  if (text === null) return <dd className="muted">absent</dd>;
  const [before, differing, after] = splitAtDifference(text, other ?? '');
  return (
    <dd className="mono" data-hash={HASH.test(text) && text.slice(0, 8) !== other?.slice(0, 8)} title={text}>
      {before}
      <mark>{differing}</mark>
      {after}
    </dd>
  );
}

function Path({ path }: Pick<FieldDifference, 'path'>): ReactNode {
  const cut = path.lastIndexOf('.') + 1;
  return (
    <code className="grow">
      <span className="muted">{path.slice(0, cut)}</span>
      <wbr />
      <strong>{path.slice(cut)}</strong>
    </code>
  );
}

export function FieldList({ label, differences: { fields, count }, sides, chartable }: Props): ReactNode {
  return (
    <>
      <ul className="replay-fields" aria-label={label}>
        {fields.map(({ path, left, right, distance }) => (
          <li key={path}>
            <div className="row">
              <Path path={path} />
              {chartable && distance && (
                <IconButton
                  icon={ChartLine}
                  label={`Chart ${path}`}
                  onClick={() => useOpened.setState({ charted: path })}
                />
              )}
            </div>
            <dl className="facts">
              {[left, right].map((text, side) => (
                <Fragment key={sides[side]}>
                  <dt>{sides[side]}</dt>
                  <Value text={text} other={side === 0 ? right : left} />
                </Fragment>
              ))}
              {distance && (
                <>
                  <dt>Distance</dt>
                  <dd className="mono">{distanceInWords(distance)}</dd>
                </>
              )}
            </dl>
          </li>
        ))}
      </ul>
      {count > fields.length && <p className="muted">And {counted(count - fields.length, 'more field')}.</p>}
    </>
  );
}
