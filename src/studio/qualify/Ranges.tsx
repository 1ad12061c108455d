import { X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Coordinate, Report, Verdict } from '../../worker/qualify.ts';
import { formatNumber, Notice } from '../ui/index.ts';
import { openFailure } from './open-failure.ts';

/** From 0 to 1 along the strip. A level lies in the middle of its share. */
function positionOf(coordinate: Coordinate, value: unknown): number {
  if ('min' in coordinate) return (Number(value) - coordinate.min) / (coordinate.max - coordinate.min);
  return (coordinate.levels.indexOf(value as string) + 0.5) / coordinate.levels.length;
}

interface StripProps {
  readonly coordinate: Coordinate;
  readonly verdicts: readonly Verdict[];
  readonly telling: boolean;
}

function Strip({ coordinate, verdicts, telling }: StripProps): ReactNode {
  const { id } = coordinate;
  const here = verdicts.filter(({ point }) => point && id in point);
  const failed = here.filter(({ faults }) => faults.length > 0);
  // Cases at the same value share a mark.
  const marks = (cases: readonly Verdict[]): [number, Verdict][] => [
    ...new Map(cases.map((one) => [positionOf(coordinate, one.point?.[id]), one])),
  ];
  const at = (position: number): CSSProperties => ({ left: `${100 * position}%` });
  const continuous = 'min' in coordinate;
  const labels = continuous
    ? [formatNumber(coordinate.min), `${formatNumber(coordinate.max)} ${coordinate.unit}`]
    : coordinate.levels.map(String);
  return (
    <li data-telling={telling}>
      <span className="qualify-axis-name">{id.replace('.', '.\u200B')}</span>
      <div>
        <div className="qualify-strip" role="img" aria-label={`${failed.length} of ${here.length} cases fail`}>
          {marks(here.filter(({ faults }) => faults.length === 0)).map(([position]) => (
            <span key={position} className="qualify-pass" style={at(position)} />
          ))}
          {marks(failed).map(([position, one]) => (
            <X key={position} className="qualify-fail" style={at(position)} onClick={() => openFailure(one)}>
              <title>{`${one.name}: ${one.faults[0].message}`}</title>
            </X>
          ))}
        </div>
        <div className="qualify-scale muted" data-continuous={continuous}>
          {labels.map((label) => (
            <span key={label} className="truncate" title={label}>
              {label}
            </span>
          ))}
        </div>
      </div>
    </li>
  );
}

/** Every case on every coordinate, with those that set the failures apart on top. */
export function Ranges({
  report,
  verdicts,
}: {
  readonly report: Report;
  readonly verdicts: readonly Verdict[];
}): ReactNode {
  const { coordinates, regions } = report;
  const tells = ({ id }: Coordinate): boolean => regions.some(({ coordinate }) => coordinate === id);
  return (
    <div className="stack">
      {regions.map(({ cause, title, summary, advice }) => (
        <Notice key={cause} tone="warn">
          <p>
            <strong>{title}.</strong> {summary}
          </p>
          {advice && <p className="qualify-advice">{advice}</p>}
        </Notice>
      ))}
      <p className="muted">
        {regions.length > 0
          ? 'A dot is a case that passed. A cross is one that failed: click it to open that run.'
          : 'Each dot is a case that passed.'}{' '}
        A range that the world declares is covered whole, and any other around the outline's value.
      </p>
      <ul className="qualify-ranges">
        {[...coordinates.filter(tells), ...coordinates.filter((one) => !tells(one))].map((coordinate) => (
          <Strip key={coordinate.id} coordinate={coordinate} verdicts={verdicts} telling={tells(coordinate)} />
        ))}
      </ul>
    </div>
  );
}
