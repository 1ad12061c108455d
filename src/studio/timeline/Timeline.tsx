import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useFlags } from '../app/flags.ts';
import { Badge, formatDuration, STATUS_WORDS, StatusMark, useSize } from '../ui/index.ts';
import { isForControl } from '../ui/keys.ts';
import { useSteadyHandler } from '../ui/use-steady-handler.ts';
import { AxisChoice, Transport } from './Controls.tsx';
import { directionOf, type Flag, type Mark, nearestStep, placeOf, stepForKey, type TimelineAxis } from './layout.ts';
import { Marks } from './Marks.tsx';
import { usePlayback } from './use-playback.ts';
import './timeline.css';

export type { Flag, Mark, TimelineAxis };

const NO_FLAGS: readonly Flag[] = [];
const FLAG_TONES = { mismatch: 'danger', divergence: 'private', visible: 'info' } as const;

interface TimelineProps {
  /** `marks[i]` is step i + 1. */
  readonly marks: readonly Mark[];
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly flags?: readonly Flag[];
  readonly axis?: TimelineAxis;
  readonly onAxis?: (axis: TimelineAxis) => void;
  readonly children?: ReactNode;
}

export function Timeline({ marks, step, onStep, flags = NO_FLAGS, children, ...given }: TimelineProps): ReactNode {
  const [ownAxis, setOwnAxis] = useState<TimelineAxis>('step');
  const { axis = ownAxis, onAxis = setOwnAxis } = given;
  const [speed, setSpeed] = useState('1');
  const count = marks.length;
  const { playing, toggle } = usePlayback(step, count, Number(speed), onStep);
  const track = useRef<HTMLDivElement>(null);
  const size = useSize(track);
  const flagged = useMemo(() => new Set(flags.map((flag) => flag.step)), [flags]);
  const mark: Mark | undefined = marks[step - 1];
  const place = placeOf(marks, axis, step);

  function move(key: string): boolean {
    const target = stepForKey(key, step, count, useFlags.getState().presenter);
    if (target !== null) onStep(target);
    return target !== null;
  }

  const onKey = useSteadyHandler((key: string): boolean => {
    if (key === ' ') toggle();
    return key === ' ' || move(key);
  });
  const chooseAxis = useSteadyHandler(onAxis);

  function scrub(event: PointerEvent<HTMLDivElement>): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = (track.current ?? event.currentTarget).getBoundingClientRect();
    const drawn = event.target instanceof Element ? event.target.closest<SVGElement>('[data-step]') : null;
    onStep(
      drawn ? Math.min(count, Number(drawn.dataset.step)) : nearestStep(marks, axis, (event.clientX - left) / width),
    );
  }

  const onPageKey = useEffectEvent((event: KeyboardEvent) => {
    if (!useFlags.getState().presenter || event.altKey || isForControl(event) || directionOf(event.key) === 0) return;
    event.preventDefault();
    move(event.key);
  });
  useEffect(() => {
    addEventListener('keydown', onPageKey);
    return () => removeEventListener('keydown', onPageKey);
  }, []);

  return (
    <section className="timeline" aria-label="Playback">
      <div className="row wrap">
        <Transport empty={count === 0} playing={playing} speed={speed} onSpeed={setSpeed} onKey={onKey} />
        <div className="timeline-readout row grow">
          <strong className="num">
            Step {step} of {count}
          </strong>
          {mark && <StatusMark status={mark.status} />}
          <span className="truncate">{mark?.label ?? 'Before any action'}</span>
          <span className="num muted">t = {formatDuration(mark?.time_s ?? 0)}</span>
          {flagged.has(step) &&
            flags
              .filter((flag) => flag.step === step)
              .map((flag) => (
                <Badge key={flag.kind + flag.label} tone={FLAG_TONES[flag.kind]}>
                  {flag.label}
                </Badge>
              ))}
        </div>
        {children}
        <AxisChoice axis={axis} onAxis={chooseAxis} />
      </div>
      <div
        className="timeline-slider"
        role="slider"
        tabIndex={0}
        aria-label="Timeline"
        aria-valuemin={0}
        aria-valuemax={count}
        aria-valuenow={step}
        aria-valuetext={mark ? `Step ${step}, ${mark.label}, ${STATUS_WORDS[mark.status]}` : 'Before any action'}
        onKeyDown={(event) => !event.altKey && onKey(event.key) && event.preventDefault()}
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        <div ref={track} className="timeline-track">
          <div className="timeline-done" style={{ scale: `${place} 1` }} />
          <Marks marks={marks} flags={flags} axis={axis} size={size} />
          <div className="timeline-cursor" style={{ transform: `translateX(${Math.round(place * size.width)}px)` }} />
        </div>
      </div>
    </section>
  );
}
