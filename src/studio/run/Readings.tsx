import type { ReactNode } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import type { StepView } from '../../worker/bench.ts';
import { Num } from '../ui/index.ts';
import { channelLabel } from './action-words.ts';

/** Enough to show the noise: a temperature to a hundredth of a kelvin, and a share to a thousandth. */
function digitsOf(unit: string | undefined): number {
  if (unit === undefined) return 3;
  return unit === 'K' ? 5 : 4;
}

/** The observation that a step returned. The evaluator also sees the true value behind each reading that it took. */
export function Readings({ card, view }: { readonly card: TaskCard; readonly view: StepView }): ReactNode {
  const observation = view.reply?.observation ?? view.observation;
  const truth = view.evaluator?.readings;
  const read = card.observations.filter(({ name }) => typeof observation[name] === 'number');
  const unread = card.observations.filter((channel) => !read.includes(channel));
  if (read.length === 0) return <p className="muted">This step returned no readings: a failed attempt shows none.</p>;
  return (
    <>
      <table className="table" aria-label="Readings">
        <thead>
          <tr>
            <th>Channel</th>
            <th className="number">Reading</th>
            {truth && <th className="number">True</th>}
            {truth && <th className="number">Draw (σ)</th>}
          </tr>
        </thead>
        <tbody>
          {read.map(({ name, meaning, unit }) => (
            <tr key={name}>
              <th scope="row" title={meaning}>
                {channelLabel({ name, unit })} {unit && <span className="muted">{unit}</span>}
              </th>
              <td className="number">
                <Num value={observation[name]} digits={digitsOf(unit)} />
              </td>
              {truth &&
                (['true_value', 'draw'] as const).map((key) => (
                  <td key={key} className="number hidden-value">
                    <Num value={truth[name]?.[key]} digits={key === 'draw' ? 2 : digitsOf(unit)} />
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
      {unread.length > 0 && <p className="muted">Not read: {unread.map(channelLabel).join(', ')}.</p>}
    </>
  );
}
