// Searches that do not look at their results.
import { anywhere, latinHypercube } from './sampling.ts';
import { searchAgent } from './search.ts';

export const randomSearch = searchAgent(
  {
    name: 'random-search',
    label: 'Random search',
    summary: 'Runs whole recipes, each drawn anew from the search ranges.',
  },
  ({ lab, space, planned }) =>
    (trials) => ({ point: anywhere(space, lab.uniform), why: `Random recipe ${trials.length + 1} of ${planned}.` }),
);

export const hypercube = searchAgent(
  {
    name: 'latin-hypercube',
    label: 'Latin hypercube',
    summary: 'Plans all its recipes at the start, so that together they cover every range evenly.',
  },
  ({ lab, space, planned }) => {
    const design = latinHypercube(space.dimensions.length, planned, lab.uniform);
    return ({ length }) => ({
      point: design[length],
      why: `Point ${length + 1} of ${planned} of the Latin hypercube.`,
    });
  },
);
