// How good a distillate or a cut is.
import { purityOf, type Stream } from '../../model/stream.ts';
import { indexOfRole, SOLVENTS } from '../../model/substances.ts';
import { hasDone, onBench, TRACE, type Vessel } from '../../model/vessel.ts';
import { clamp, ratio } from '../../numerics/math.ts';
import { distillateOf, molesIn } from './fractions.ts';
import type { CutQuality, StillContext } from './laws.ts';
import { headspaceOf } from './pot.ts';

export type Grading = (context: StillContext, vessel: Vessel, stream: Stream) => CutQuality;

/** Less than this is the solver's noise, and has no composition. */
const LEAST_MOL = 1e-9;

/** The product, or in a world that has none, the substance on the bench that boils lowest. −1 if there is neither. */
function wantedOf(context: StillContext, bench_mol: readonly number[]): number {
  const product = indexOfRole(context.world.species, 'product');
  if (product >= 0) return product;
  const headspace = headspaceOf(context);
  const boiling_K = bench_mol.map(
    (n, i) =>
      (n > TRACE && headspace.bubblePoint(bench_mol.map((_, j) => Number(i === j)))) || Number.POSITIVE_INFINITY,
  );
  const lowest_K = Math.min(...boiling_K);
  return Number.isFinite(lowest_K) ? boiling_K.indexOf(lowest_K) : -1;
}

/** Purity is a mole fraction: whatever else came over counts against it, solvent too. */
export const byMoleFraction: Grading = (context, vessel, stream) => {
  const bench_mol = onBench(vessel).mol;
  const wanted = wantedOf(context, bench_mol);
  if (wanted < 0 || stream.mol[wanted] < LEAST_MOL) return { purity: 0, recovery: 0 };
  const shareOf = (whole_mol: number): number => clamp(ratio(stream.mol[wanted], whole_mol), 0, 1);
  return { purity: shareOf(molesIn(stream)), recovery: shareOf(bench_mol[wanted]) };
};

/** On the paper's shelf the solvent only carries the product, unless the product is one of those solvents. */
export const amongSolutes: Grading = (context, vessel, stream) => {
  const { species } = context.world;
  const whole = byMoleFraction(context, vessel, stream);
  const product = species.find(({ role }) => role === 'product');
  if (whole.purity === 0 || !product || SOLVENTS.some((id) => id === product.id)) return whole;
  return { ...whole, purity: clamp(purityOf(species, stream), 0, 1) };
};

/** The distillate until a cut is collected, then the cut; once a later stage has worked on it, as it was handed on. */
export function productQuality(context: StillContext, grade: Grading): CutQuality {
  const { world, vessel, state, kind } = context;
  if (!state.cut) return grade(context, vessel, distillateOf(vessel));
  const later = world.stages.filter((stage) => stage.kind.output && stage.links.upstream.includes(kind.name));
  const handedOn = later.some((stage) => stage.kind.operations.some(({ name }) => hasDone(vessel, name)));
  return handedOn ? state.cut : grade(context, vessel, vessel.batch);
}
