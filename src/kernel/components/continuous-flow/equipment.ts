import { box, type Equipment } from '../../model/equipment.ts';

export const TUBE: Equipment = {
  name: 'tube',
  beside: true,
  shapes: [
    { look: 'jacket', path: box(218, 32, 96, 80, 8) },
    {
      look: 'pipe',
      path: 'M146 178V26H230V40H296a8 8 0 0 1 0 16H238a8 8 0 0 0 0 16H296a8 8 0 0 1 0 16H238a8 8 0 0 0 0 16H296V122H186V64H161',
    },
    { look: 'part', path: box(174, 16, 20, 20, 10) },
    { look: 'solid', path: 'M180 21V31L190 26Z' },
  ],
  labels: [{ text: 'Flow tube', x: 266, y: 22 }],
};
