import { box, type Equipment } from '../../model/equipment.ts';

export const STILL: Equipment = {
  name: 'still',
  beside: true,
  shapes: [
    { look: 'pipe', path: 'M116 38V8H176L276 62V94' },
    { look: 'part', path: box(107, 12, 18, 26, 3) },
    { look: 'line', path: 'M107 19H120M112 25H125M107 31H120' },
    { look: 'coolant', path: box(0, -9, 78, 18, 5), transform: 'translate(192 16.6) rotate(28.4)' },
    { look: 'liquid', path: 'M276 99q-7 11 0 12q7 -1 0 -12Z' },
  ],
  labels: [
    { text: 'To receivers', x: 276, y: 128 },
    { text: 'Still', x: 252, y: 18 },
  ],
};
