import { ok } from '../../../contract/result.ts';
import { organicCut } from '../../model/layers/layer.ts';
import type { OracleModels } from '../../model/oracle.ts';
import { liquidStream, type Stream, scaled, solventVolume } from '../../model/stream.ts';
import { ratio } from '../../numerics/math.ts';
import { equilibriumShare } from '../phase/partition.ts';
import { type Droplets, entrainedAfter, settlingVelocity, shareAfterMixing } from './contact.ts';

interface OrganicLayer {
  readonly organic_mol: readonly number[];
  readonly organic_V_L: number;
  readonly K: readonly number[];
  readonly partition_exponent: number;
}

interface Extraction extends OrganicLayer, Droplets {
  readonly aqueous_mol: readonly number[];
  readonly aqueous_V_L: number;
  readonly mix_rate_per_s: number;
  readonly mix_s: number;
  readonly layer_height_m: number;
  readonly entrained_fraction0: number;
  readonly settle_s: number;
  readonly transfer_fraction: number;
}

function sharesAgainst({ K, organic_V_L, partition_exponent }: OrganicLayer, aqueous_L: number): number[] {
  return K.map((value) => equilibriumShare(value, { organic_L: organic_V_L, aqueous_L, partition_exponent }));
}

function layer(mol: readonly number[], volume_L: number): Stream {
  return { ...liquidStream(mol.length, 0, volume_L), mol };
}

export const models: OracleModels = {
  extraction(input: Extraction) {
    const total_mol = input.organic_mol.map((n, i) => n + input.aqueous_mol[i]);
    const organic_mol = sharesAgainst(input, input.aqueous_V_L).map((equilibrium, i) => {
      const start = ratio(input.organic_mol[i], total_mol[i]);
      return total_mol[i] * shareAfterMixing(start, equilibrium, input.mix_rate_per_s, input.mix_s);
    });
    const rest = (mol: readonly number[]): number[] => total_mol.map((n, i) => n - mol[i]);
    const settling_m_s = settlingVelocity(input);
    const entrained = entrainedAfter(input.entrained_fraction0, settling_m_s, input.layer_height_m, input.settle_s);
    const cut = organicCut(
      layer(organic_mol, input.organic_V_L),
      layer(rest(organic_mol), input.aqueous_V_L),
      entrained,
    );
    const collected = scaled(cut, input.transfer_fraction);
    return ok({
      organic_after_mix_mol: organic_mol,
      settling_m_s,
      entrained_fraction: entrained,
      collected_mol: collected.mol,
      collected_V_L: solventVolume(collected),
      remaining_mol: rest(collected.mol),
    });
  },
  wash(input: OrganicLayer & { readonly wash_V_L: number; readonly washes: number }) {
    const shares = sharesAgainst(input, input.wash_V_L);
    let organic_mol = input.organic_mol;
    for (let done = 0; done < input.washes; done++) organic_mol = organic_mol.map((n, i) => n * shares[i]);
    return ok({ organic_mol, removed_mol: input.organic_mol.map((n, i) => n - organic_mol[i]) });
  },
};
