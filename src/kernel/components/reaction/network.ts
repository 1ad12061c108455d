import type { Rates } from '../../model/kind.ts';
import { CATALYSTS, SOLVENTS } from '../../model/substances.ts';
import { exp } from '../../numerics/math.ts';
import { netCoefficient } from './equation.ts';
import { exactUntilExhausted, type LowPower } from './low-orders.ts';
import { type Reaction, reactionsOf } from './mechanism.ts';
import { type Layout, rateFunction } from './rate-laws.ts';
import type { Mechanism } from './section.ts';

export interface NetworkStep {
  readonly reaction: Reaction;
  readonly rate: ReturnType<typeof rateFunction>;
  readonly dH_J_mol: number;
  readonly changes: readonly { readonly index: number; readonly coefficient: number }[];
  /** Its rate already depends on how much catalyst there is, so a catalyst factor applies in full. */
  readonly followsCatalyst: boolean;
}

export interface Network extends Layout {
  readonly steps: readonly NetworkStep[];
}

/** What the reactions run in. Whatever is left out has no effect on the rates. */
export interface Medium {
  /** Public indices. */
  readonly solvent?: number | undefined;
  readonly catalyst?: number | undefined;
  readonly stirring_rpm?: number | undefined;
}

function changesOf(reaction: Reaction, { ids }: Layout): NetworkStep['changes'] {
  const changes = [];
  for (let index = 0; index < ids.length; index++) {
    const coefficient = netCoefficient(reaction, ids[index]);
    if (coefficient !== 0) changes.push({ index, coefficient });
  }
  return changes;
}

function buildNetwork(reactions: readonly Reaction[], layout: Layout): Network {
  const catalystId = layout.ids[layout.catalyst];
  const steps = reactions.map((reaction) => ({
    reaction,
    rate: rateFunction(reaction, layout),
    dH_J_mol: reaction.laws.dH_J_mol,
    changes: changesOf(reaction, layout),
    followsCatalyst:
      reaction.laws.rate_law.form === 'catalytic' ||
      reaction.reactants.has(catalystId) ||
      Object.hasOwn(reaction.laws.orders ?? {}, catalystId),
  }));
  return { steps, ...layout };
}

export function networkOf(
  laws: Mechanism,
  species: readonly { id: string; role: string }[],
  lowPower: LowPower = exactUntilExhausted,
): Network {
  const catalyst = species.findIndex(({ role }) => role === 'catalyst');
  return buildNetwork(reactionsOf(laws, species), { ids: species.map(({ id }) => id), catalyst, lowPower });
}

/** Multiplies one step's rate by base + boost·c/(c + half), where c is the catalyst's concentration. */
interface Scaling {
  readonly base: number;
  readonly boost: number;
}

export interface Scalings {
  readonly bySteps: readonly Scaling[];
  readonly half_mol_L: number;
}

export function scalingsIn(medium: Medium, laws: Mechanism, network: Network): Scalings {
  const { solvent, catalyst, stirring_rpm } = medium;
  const { unstirred_share, scale_rpm } = laws.stirring;
  const mixing = stirring_rpm === undefined ? 1 : 1 - (1 - unstirred_share) * exp(-stirring_rpm / scale_rpm);
  const bySteps = network.steps.map(({ reaction: { laws: entry }, followsCatalyst }) => {
    const base =
      mixing * (solvent === undefined ? 1 : (entry.solvent_factors?.[SOLVENTS[laws.solvent_assignment[solvent]]] ?? 1));
    const factor =
      catalyst === undefined ? 1 : (entry.catalyst_factors?.[CATALYSTS[laws.catalyst_assignment[catalyst]]] ?? 1);
    return followsCatalyst ? { base: base * factor, boost: 0 } : { base, boost: base * (factor - 1) };
  });
  return { bySteps, half_mol_L: laws.catalyst_half_effect_mol_L };
}

/** dc_i/dt = Σ ν_ij·r_j, and the heat released, Σ −ΔH_j·r_j. Each step's rate also goes into `stepRates`. */
export function ratesOf({ ids, catalyst, steps }: Network, scalings?: Scalings, stepRates?: number[]): Rates {
  return (c, temperature_K, dcdt) => {
    const catalyst_mol_L = catalyst < 0 ? 0 : Math.max(c[catalyst], 0);
    const saturation = scalings ? catalyst_mol_L / (catalyst_mol_L + scalings.half_mol_L) : 0;
    for (let i = 0; i < ids.length; i++) dcdt[i] = 0;
    let heat_W_L = 0;
    for (let j = 0; j < steps.length; j++) {
      const { rate, changes, dH_J_mol } = steps[j];
      const scaling = scalings?.bySteps[j];
      const r = rate(c, temperature_K) * (scaling ? scaling.base + scaling.boost * saturation : 1);
      for (let i = 0; i < changes.length; i++) dcdt[changes[i].index] += changes[i].coefficient * r;
      heat_W_L -= dH_J_mol * r;
      if (stepRates) stepRates[j] = r;
    }
    return heat_W_L;
  };
}
