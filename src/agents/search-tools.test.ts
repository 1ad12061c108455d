import fc from 'fast-check';
import { expect, it } from 'vitest';
import { uniformStream } from '../kernel/numerics/noise.ts';
import { compiled } from '../study/testing.ts';
import { expectedImprovement, fit, normalCdf } from './gaussian-process.ts';
import { latinHypercube } from './sampling.ts';
import { RecipeSpace } from './space.ts';

it('puts one point of a Latin hypercube in each slice of each axis', () => {
  const points = latinHypercube(3, 7, uniformStream(['test']));
  for (const axis of [0, 1, 2])
    expect(points.map((point) => Math.floor(7 * point[axis])).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

it("maps the outline to itself, and any point to a recipe within the fields' bounds", () => {
  const { card } = compiled('react-extract-crystallize');
  const space = new RecipeSpace(card, card.task.outline);
  expect(space.recipeAt(space.typical)).toEqual(card.task.outline);
  const { length } = space.dimensions;
  const points = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: length, maxLength: length });
  const withinBounds = ({ operation, ...values }) =>
    Object.entries(card.operations.find(({ name }) => name === operation).fields).every(([name, field]) =>
      field.type === 'number'
        ? values[name] > 0 && values[name] >= field.min && values[name] <= field.max
        : field.choices.some(({ label }) => label === values[name]),
    );
  fc.assert(
    fc.property(points, (point) => space.recipeAt(point).every(withinBounds)),
    { seed: 1 },
  );
});

it('interpolates a smooth curve, and is less sure away from its points', () => {
  const xs = [0, 0.1, 0.2, 0.3, 0.4, 0.5];
  const model = fit(
    xs.map((x) => [x]),
    xs.map((x) => Math.sin(3 * x)),
    [false],
  );
  expect(Math.abs(model([0.25]).mean - Math.sin(0.75))).toBeLessThan(0.01);
  expect(model([1]).sd).toBeGreaterThan(5 * model([0.25]).sd);
});

it('puts no order on choices', () => {
  const model = fit([[0.125], [0.875]], [1, 0], [true]);
  expect(model([0.375])).toEqual(model([0.625]));
});

it('agrees with tables of the normal distribution', () => {
  expect(normalCdf(1.959964)).toBeCloseTo(0.975, 6);
  expect(normalCdf(-1)).toBeCloseTo(0.1586553, 6);
  expect(expectedImprovement({ mean: 1, sd: 2 }, 1)).toBeCloseTo(2 * 0.3989423, 6);
  expect(expectedImprovement({ mean: 1, sd: 1 }, 0)).toBeCloseTo(1.0833155, 6);
});
