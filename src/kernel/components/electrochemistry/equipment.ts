import { box, type Equipment } from '../../model/equipment.ts';

export const CELL: Equipment = {
  name: 'cell',
  beside: true,
  shapes: [
    { look: 'line', path: 'M96 50V12H222M136 50V28H222' },
    { look: 'solid', path: box(92, 50, 8, 128, 2) },
    { look: 'part', path: box(132, 50, 8, 128, 2) },
    { look: 'part', path: box(222, 3, 72, 34, 5) },
  ],
  labels: [
    { text: '+', x: 233, y: 16 },
    { text: '−', x: 233, y: 32 },
    { text: 'Cell', x: 265, y: 25 },
  ],
};
