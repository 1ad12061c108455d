import type { Equipment } from '../../model/equipment.ts';

export const JACKET: Equipment = {
  name: 'jacket',
  beside: false,
  shapes: [
    {
      look: 'jacket',
      path: 'M72 84H62V172Q62 194 84 194H148Q170 194 170 172V84H160V170Q160 184 146 184H86Q72 184 72 170Z',
    },
    { look: 'line', path: 'M62 166H53M170 94H179' },
  ],
  labels: [],
};
