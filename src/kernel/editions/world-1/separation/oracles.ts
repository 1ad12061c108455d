import { IMMISCIBLE, modelsIn } from '../../../components/separation/oracles.ts';
import { neighbour } from '../../../model/context.ts';
import type { Dispersion } from '../../../model/layers/layer.ts';
import { assembled, substance } from '../../../model/oracle.ts';
import { liquidStream, plus } from '../../../model/stream.ts';
import { LIQUIDS } from '../../../model/substances.ts';
import { ratio } from '../../../numerics/math.ts';
import { phase } from '../phase/kind.ts';
import { BRINE, densityOf, LAYERING } from '../phase/layers.ts';
import { separation } from './kind.ts';

const TOLUENE = LIQUIDS.indexOf('toluene');
const [brine_kg_m3, toluene_kg_m3] = [BRINE, TOLUENE].map((liquid) => densityOf(liquidStream(0, liquid, 1)));

export const models = modelsIn({
  layering: LAYERING,
  entrained: (around) => neighbour<unknown, unknown, Dispersion>(around, separation.name).state.entrained,
  filled({ K, partition_exponent, organic_mol, organic_V_L, aqueous_mol, aqueous_V_L = 0, ...droplets }, laws) {
    const mol = organic_mol.map((n, i) => n + (aqueous_mol?.[i] ?? 0));
    const liquids = plus(liquidStream(K.length, TOLUENE, organic_V_L), liquidStream(K.length, BRINE, aqueous_V_L));
    const rows = K.map((K_toluene, i) => [
      `S${i}`,
      { K_ethanol: 1, K_acetonitrile: 1, K_toluene, dH_transfer_J_mol: 0 },
    ]);
    const brine_toluene = { b12_K: IMMISCIBLE.b_K, b21_K: IMMISCIBLE.b_K, alpha: IMMISCIBLE.alpha };
    const held = { ...phase.initialState, solutes: organic_mol.map((n, i) => ratio(n, mol[i])) };
    // The liquids' densities are fixed, and only Δρ/μ counts.
    const viscosity_Pa_s =
      (laws.viscosity_Pa_s * (brine_kg_m3 - toluene_kg_m3)) / (droplets.density_difference_kg_m3 ?? 1);
    return assembled({
      species: K.map((_, i) => substance(`S${i}`)),
      mol,
      stages: [
        [phase, { partition_exponent, solutes: Object.fromEntries(rows), nrtl: { brine_toluene } }, held],
        [separation, { ...laws, viscosity_Pa_s }],
      ],
      vessel: { batch: { ...liquids, mol } },
    });
  },
});
