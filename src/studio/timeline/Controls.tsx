// The timeline's controls. They do not know the cursor, so scrubbing never redraws them.
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { IconButton, Segmented, Select } from '../ui/index.ts';
import type { TimelineAxis } from './layout.ts';

const SPEEDS = ['0.5', '1', '2', '5', '20', '100', '1000'].map((value) => ({ value, label: `${value}×` }));
const AXES = [
  { value: 'step', label: 'Step' },
  { value: 'time', label: 'Time' },
] as const;

interface TransportProps {
  readonly empty: boolean;
  readonly playing: boolean;
  readonly speed: string;
  readonly onSpeed: (speed: string) => void;
  /** Each button does what a key does on the slider. */
  readonly onKey: (key: string) => void;
}

export const Transport = memo(function Transport({ empty, playing, speed, onSpeed, onKey }: TransportProps): ReactNode {
  return (
    <>
      <div className="timeline-buttons">
        <IconButton icon={SkipBack} label="Go to the start" disabled={empty} onClick={() => onKey('Home')} />
        <IconButton
          icon={ChevronLeft}
          repeats
          label="Previous step"
          disabled={empty}
          onClick={() => onKey('ArrowLeft')}
        />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          variant="primary"
          usesFields={false}
          disabled={empty}
          onClick={() => onKey(' ')}
        />
        <IconButton
          icon={ChevronRight}
          repeats
          label="Next step"
          disabled={empty}
          onClick={() => onKey('ArrowRight')}
        />
        <IconButton icon={SkipForward} label="Go to the end" disabled={empty} onClick={() => onKey('End')} />
      </div>
      <Select label="Playback speed" hideLabel live value={speed} onChange={onSpeed} options={SPEEDS} />
    </>
  );
});

interface AxisChoiceProps {
  readonly axis: TimelineAxis;
  readonly onAxis: (axis: TimelineAxis) => void;
}

export const AxisChoice = memo(function AxisChoice({ axis, onAxis }: AxisChoiceProps): ReactNode {
  return <Segmented label="Axis" value={axis} onChange={onAxis} options={AXES} />;
});
