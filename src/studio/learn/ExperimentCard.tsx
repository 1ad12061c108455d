import type { ReactNode } from 'react';
import { inWords } from '../../contract/words.ts';
import type { Discrimination, ExperimentResult } from '../../worker/lessons.ts';
import { COLORS, Verdict } from '../ui/index.ts';

const [WIDTH, MARGIN] = [320, 12];
/** A band is drawn this many noise deviations to each side. */
const BAND = 2;

/** Each world's expected reading as a band, with the unknown's reading across both. */
function Bands({
  discrimination: { parent, child, unknown, sd },
}: {
  readonly discrimination: Discrimination;
}): ReactNode {
  const low = Math.min(parent, child, unknown) - 3 * BAND * sd;
  const high = Math.max(parent, child, unknown) + 3 * BAND * sd;
  const x = (value: number): number => MARGIN + ((value - low) / (high - low)) * (WIDTH - 2 * MARGIN);
  const band = (name: 'parent' | 'child', value: number, y: number): ReactNode => {
    const [from, to] = [x(value - BAND * sd), x(value + BAND * sd)];
    const leftward = x(value) > WIDTH / 2;
    return (
      <g fill={COLORS[name]}>
        <rect x={from} y={y} width={Math.max(2, to - from)} height={13} rx={3} />
        <text x={leftward ? from - 5 : to + 5} y={y + 11} textAnchor={leftward ? 'end' : 'start'}>
          {inWords(name)} {value.toFixed(3)}
        </text>
      </g>
    );
  };
  const label = `Parent ${parent.toFixed(3)}, child ${child.toFixed(3)}, unknown ${unknown.toFixed(3)}`;
  return (
    <svg className="bands" viewBox={`0 0 ${WIDTH} 56`} role="img" aria-label={label}>
      {band('parent', parent, 3)}
      {band('child', child, 20)}
      <path d={`M${x(unknown)} 0V41`} stroke="var(--text)" strokeWidth={2} />
      <text x={Math.min(WIDTH - 50, Math.max(50, x(unknown)))} y={53} textAnchor="middle" fill="var(--text)">
        Unknown {unknown.toFixed(3)}
      </text>
    </svg>
  );
}

interface ExperimentCardProps {
  readonly number: number;
  readonly experiment: ExperimentResult;
  readonly channel: string;
}

export function ExperimentCard({
  number,
  experiment: { discrimination, failures, expectsToTell },
  channel,
}: ExperimentCardProps): ReactNode {
  const tells = discrimination?.tells ?? false;
  return (
    <article className="card experiment" aria-label={`Experiment ${number}`}>
      <h3>
        {number}. {tells ? 'It tells them apart' : 'It cannot tell them apart'}
      </h3>
      {discrimination && <Bands discrimination={discrimination} />}
      <div className="row wrap">
        <Verdict passed={tells === expectsToTell}>
          {tells === expectsToTell ? 'As predicted' : 'Not as predicted'}
        </Verdict>
        <span className="muted">
          {discrimination
            ? `${discrimination.gap.toFixed(1)} deviations apart in ${channel}`
            : `No measurement read ${channel}.`}
        </span>
      </div>
      {failures.length > 0 && <p className="muted">{failures[0]}</p>}
    </article>
  );
}
