import { useEffect, useEffectEvent, useState } from 'react';

const STEPS_PER_SECOND = 1.5;

interface Playback {
  readonly playing: boolean;
  toggle(): void;
}

/** Moves the cursor with the clock, skipping steps when the speed outruns the frames. */
export function usePlayback(step: number, count: number, speed: number, onStep: (step: number) => void): Playback {
  const [playing, setPlaying] = useState(false);
  const advance = useEffectEvent((steps: number) => {
    onStep(Math.min(count, step + steps));
    if (step + steps >= count) setPlaying(false);
  });

  useEffect(() => {
    if (!playing) return undefined;
    let owed = 0;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick(now) {
      owed += ((now - last) / 1000) * STEPS_PER_SECOND * speed;
      last = now;
      if (owed >= 1) advance(Math.floor(owed));
      owed %= 1;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed]);

  function toggle(): void {
    if (!playing && step >= count) onStep(0);
    setPlaying(!playing);
  }
  return { playing, toggle };
}
