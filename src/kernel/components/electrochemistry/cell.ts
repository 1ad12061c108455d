// From a world's laws and the liquid in the vessel to the numbers of a cell.
import { SOLVENTS, type Species } from '../../model/substances.ts';
import { sum } from '../../numerics/math.ts';
import { conductivityOf, type Liquid } from './conductivity.ts';
import { coupleOf } from './couple.ts';
import { exchangeCurrent, type RandlesCircuit, randlesStep } from './electrode.ts';
import { type Cell, restPotential } from './electrolysis.ts';
import { type CellContext, ELECTROLYTES, type LastRun, type Laws, type SetPoint } from './laws.ts';

/** What of a cell depends on its electrolyte. */
type Conduction = Pick<Cell, 'k0_m_s' | 'km_m_s' | 'Rs_ohm' | 'background_A'>;
type SolventFactor = keyof Laws['solvents']['water'];

/** The place among the species of what the side reduction makes; −1 if there is none. */
export function redoxSpecies(species: readonly Species[]): { side: number } {
  return { side: coupleOf(species)?.side?.to ?? -1 };
}

export function electrolyteRow(
  laws: Laws,
  { electrolyte = 0 }: SetPoint,
): Laws['electrolytes'][(typeof ELECTROLYTES)[number]] {
  return laws.electrolytes[ELECTROLYTES[laws.electrolyte_assignment[electrolyte]]];
}

export function inProfile(laws: Laws, setPoint: SetPoint, solvent: (factor: SolventFactor) => number): Conduction {
  const row = electrolyteRow(laws, setPoint);
  return {
    k0_m_s: laws.target.k0_m_s * solvent('rate_factor'),
    km_m_s: row.km_m_s * solvent('transport_factor'),
    Rs_ohm: row.Rs_ohm * solvent('resistance_factor'),
    background_A: laws.background.current_A * row.background_factor * solvent('background_factor'),
  };
}

export function cellIn(laws: Laws, setPoint: SetPoint, liquid: Conduction & Pick<Cell, 'V_L' | 'T_K'>): Cell {
  const { target, side, background } = laws;
  return {
    V_L: liquid.V_L,
    T_K: liquid.T_K,
    k0_m_s: liquid.k0_m_s,
    km_m_s: liquid.km_m_s,
    Rs_ohm: liquid.Rs_ohm,
    background_A: liquid.background_A,
    n: laws.electrons,
    area_m2: laws.area_m2,
    counter_V: laws.counter_V,
    E0_V: target.E0_V,
    alpha: target.alpha,
    side_E0_V: side.E0_V,
    side_k0_m_s: side.k0_m_s,
    side_alpha: side.alpha,
    background_E_V: background.E_V,
    background_alpha: background.alpha,
    cell_V: setPoint.potential_V,
    current_max_A: setPoint.current_mA / 1000,
  };
}

/** A cell that follows its liquid. */
export interface LiveCell {
  readonly cell: Cell;
  readonly Cdl_F: number;
  /** Brings `cell` up to date. There must be liquid. */
  follow(now: Liquid): void;
}

/** One of the paper's profiles, in its solvents blended by volume as they are at the start. */
function profiled({ laws, world, vessel }: CellContext, setPoint: SetPoint): Conduction {
  const volumes_L = SOLVENTS.map((name) =>
    sum(world.species.map(({ row }, i) => (row === name ? vessel.batch.mol[i] * vessel.molar.volume_L[i] : 0))),
  );
  const total_L = sum(volumes_L);
  return inProfile(laws, setPoint, (factor) =>
    total_L > 0 ? sum(SOLVENTS.map((name, i) => volumes_L[i] * laws.solvents[name][factor])) / total_L : 1,
  );
}

/** With no profile the electrolyte is what was poured, and R_s = gap/(κ·area). */
export function liveCell(context: CellContext, setPoint: SetPoint): LiveCell {
  const { laws, world } = context;
  const conductivity = setPoint.electrolyte === undefined ? conductivityOf(laws, world.species) : undefined;
  const conduction = conductivity
    ? { k0_m_s: laws.target.k0_m_s, km_m_s: laws.km_m_s, Rs_ohm: 0, background_A: laws.background.current_A }
    : profiled(context, setPoint);
  const cell = { ...cellIn(laws, setPoint, { ...conduction, V_L: 0, T_K: 0 }) };
  return {
    cell,
    Cdl_F: conductivity ? laws.Cdl_F : electrolyteRow(laws, setPoint).Cdl_F,
    follow(now) {
      cell.V_L = now.volume_L;
      cell.T_K = now.temperature_K;
      if (conductivity) cell.Rs_ohm = laws.gap_m / (conductivity(now) * laws.area_m2);
    },
  };
}

/** A cell at one moment, with the concentrations of its couple. */
export interface CellView {
  readonly cell: Cell;
  readonly Cdl_F: number;
  readonly ox_mol_L: number;
  readonly red_mol_L: number;
}

export function circuitOf({ cell, Cdl_F, ox_mol_L, red_mol_L }: CellView): RandlesCircuit {
  return {
    n: cell.n,
    T_K: cell.T_K,
    Rs_ohm: cell.Rs_ohm,
    Cdl_F,
    exchange_A: exchangeCurrent(cell, ox_mol_L, red_mol_L),
  };
}

/** The double layer at the electrode potential `E_V`. */
export function doubleLayerAt(view: CellView, E_V: number): Pick<LastRun, 'doubleLayer_C' | 'tau_s'> {
  const polarisation_V = restPotential(view.cell, view.ox_mol_L, view.red_mol_L) - E_V;
  return { doubleLayer_C: view.Cdl_F * polarisation_V, tau_s: randlesStep(circuitOf(view), polarisation_V, 0).tau_s };
}
