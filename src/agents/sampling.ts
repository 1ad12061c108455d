import { normalFrom } from '../kernel/numerics/noise.ts';
import type { Point, RecipeSpace } from './space.ts';

type Uniform = () => number;

export function anywhere(space: RecipeSpace, uniform: Uniform): Point {
  return space.snapped(space.dimensions.map(() => uniform()));
}

/** Each number moves by a normal step of this size, and each choice is drawn again with that probability. */
export function near(space: RecipeSpace, centre: Point, size: number, uniform: Uniform): Point {
  const moved = space.dimensions.map(({ levels }, i) => {
    if (levels > 0) return uniform() < size ? uniform() : centre[i];
    return centre[i] + size * normalFrom(uniform);
  });
  return space.snapped(moved);
}

export function permutation(count: number, uniform: Uniform): number[] {
  const order = Array.from({ length: count }, (_, i) => i);
  for (let i = count - 1; i > 0; i--) {
    const j = Math.floor(uniform() * (i + 1));
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

/** `count` points that put exactly one into each of the `count` slices of every axis. */
export function latinHypercube(dimensions: number, count: number, uniform: Uniform): Point[] {
  const slices = Array.from({ length: dimensions }, () => permutation(count, uniform));
  return Array.from({ length: count }, (_, i) => slices.map((order) => (order[i] + uniform()) / count));
}
