import { permutation } from './sampling.ts';
import { bestOf, type Strategy, searchAgent } from './search.ts';

const FIRST_STRIDE = 0.3;
const SHRINK = 0.6;

/** A compass search: it keeps to a direction while that pays, and shortens its stride after each sweep of the axes. */
const compassSearch: Strategy = ({ lab, space }) => {
  const { dimensions } = space;
  const order = permutation(dimensions.length, lab.uniform);
  const signs = dimensions.map(() => (lab.uniform() < 0.5 ? -1 : 1));
  let stride = FIRST_STRIDE;
  let turn = 0;
  return (trials) => {
    const best = bestOf(trials);
    if (!best || dimensions.length === 0)
      return { point: space.typical, why: "It starts from the task's outline at typical values." };
    if (trials.length > 1 && best !== trials.at(-1)) {
      signs[order[turn % order.length]] *= -1;
      if (++turn % order.length === 0) stride *= SHRINK;
    }
    const axis = order[turn % order.length];
    const { levels, name, value } = dimensions[axis];
    const from = best.point[axis];
    if (from + signs[axis] * 0.01 > 1 || from + signs[axis] * 0.01 < 0) signs[axis] *= -1;
    const otherChoice = (): number => (from + (1 + Math.floor(lab.uniform() * (levels - 1))) / levels) % 1;
    const to = levels > 0 ? otherChoice() : from + signs[axis] * stride;
    const point = space.snapped(best.point.map((unit, i) => (i === axis ? to : unit)));
    const change = `${name} from ${value(from)} to ${value(point[axis])}`;
    return { point, why: `The best recipe so far scored ${best.score?.toFixed(3)}. This one changes ${change}.` };
  };
};

export const greedy = searchAgent(
  {
    name: 'greedy',
    label: 'Greedy local search',
    summary: 'Changes one thing at a time in its best recipe, and keeps the change if the score rises.',
  },
  compassSearch,
);
