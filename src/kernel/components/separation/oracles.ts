import { ok, type Result } from '../../../contract/result.ts';
import type { Surroundings } from '../../model/context.ts';
import { charge } from '../../model/handling.ts';
import type { Layering } from '../../model/layers/layer.ts';
import { LAYERING, phaseOf } from '../../model/layers/state.ts';
import { assembled, type OracleModels, performed, type Step, substance, withVessel } from '../../model/oracle.ts';
import { minus, soluteStream } from '../../model/stream.ts';
import { AMBIENT_K, onBench, volumeIn } from '../../model/vessel.ts';
import { phase } from '../phase/kind.ts';
import { type Droplets, REFERENCE_RPM, settlingVelocity } from './contact.ts';
import { separation } from './kind.ts';
import { type SeparationLaws, separationLaws } from './laws.ts';

export interface OrganicLayer {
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

/** An NRTL pair with γ∞ = e³⁰ each way: the cases' solvents do not mix. */
export const IMMISCIBLE = { b_K: 15 * AMBIENT_K, alpha: 0 };

/** A funnel in one edition. The case's solutes are its first species. */
export interface FunnelRig {
  readonly layering: Layering;
  /** The organic layer, and an aqueous one if the case has that, with no solute yet crossed. */
  filled(input: OrganicLayer & Partial<Extraction>, laws: SeparationLaws): Surroundings;
  entrained(around: Surroundings): number;
}

function extraction({ filled, layering, entrained }: FunnelRig, input: Extraction): Result<object> {
  const start = filled(input, {
    ...separationLaws.parse({}),
    ...input,
    entrained_fraction: input.entrained_fraction0,
    cross_section_m2: input.organic_V_L / 1000 / input.layer_height_m,
  });
  const course = performed(start, [
    ['mix', { duration_s: input.mix_s, stirring_speed_rpm: REFERENCE_RPM }],
    ['settle', { duration_s: input.settle_s }],
    ['separate_phase', { target_phase: 2 }],
    ['transfer', { transfer_fraction: input.transfer_fraction }],
  ]);
  if (!course.ok) return course;
  const [mixed, settled, , { vessel }] = course.value;
  const solutes = input.K.length;
  return ok({
    organic_after_mix_mol: layering.layersOf(mixed).organic.mol.slice(0, solutes),
    settling_m_s: settlingVelocity(input),
    entrained_fraction: entrained(settled),
    collected_mol: vessel.batch.mol.slice(0, solutes),
    collected_V_L: volumeIn(vessel),
    remaining_mol: minus(onBench(vessel), vessel.batch).mol.slice(0, solutes),
  });
}

type Washing = OrganicLayer & { readonly wash_V_L: number; readonly washes: number };

function wash({ filled }: FunnelRig, input: Washing): Result<object> {
  const start = filled(input, separationLaws.parse({}));
  const steps = Array.from({ length: input.washes }, (): Step => ['wash', { wash_volume_L: input.wash_V_L }]);
  const course = performed(start, steps);
  if (!course.ok) return course;
  const { vessel } = course.value.at(-1) ?? start;
  const [organic_mol, removed_mol] = [vessel.batch, minus(onBench(vessel), vessel.batch)].map(({ mol }) =>
    mol.slice(0, input.K.length),
  );
  return ok({ organic_mol, removed_mol });
}

export function modelsIn(rig: FunnelRig): OracleModels {
  return { extraction: (input: Extraction) => extraction(rig, input), wash: (input: Washing) => wash(rig, input) };
}

/** The solvents' moles are litres, and the organic one weighs nothing. */
function filled(input: OrganicLayer & Partial<Extraction>, laws: SeparationLaws): Surroundings {
  const { K, partition_exponent, aqueous_mol, aqueous_V_L = 0, density_difference_kg_m3 = 0 } = input;
  const brine = { elements: { H: 2, O: 1 }, volume_L_mol: 1, molarMass_kg_mol: density_difference_kg_m3 / 1000 };
  const species = [
    ...K.map((_, i) => substance(`S${i}`)),
    substance('brine', brine),
    substance('oil', { volume_L_mol: 1 }),
  ];
  const betweenSolvents = (value: number): number[][] =>
    species.map((_, i) => species.map((_, j) => (i !== j && Math.min(i, j) >= K.length ? value : 0)));
  const solutes = Object.fromEntries(K.map((K_oil, i) => [`S${i}`, { K_oil, dH_transfer_J_mol: 0 }]));
  const organic = assembled({
    species,
    mol: [...input.organic_mol, 0, input.organic_V_L],
    nrtl: { b_K: betweenSolvents(IMMISCIBLE.b_K), alpha: betweenSolvents(IMMISCIBLE.alpha) },
    stages: [
      [phase, { partition_exponent, solutes, nrtl: {} }],
      [separation, laws],
    ],
  });
  if (!aqueous_mol) return organic;
  return withVessel(organic, charge(organic.vessel, soluteStream([...aqueous_mol, aqueous_V_L, 0])));
}

export const models = modelsIn({
  layering: LAYERING,
  filled,
  entrained: (around) => phaseOf(around).state.dispersion.entrained,
});
