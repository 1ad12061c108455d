import { ok, type Result } from '../../../contract/result.ts';
import type { Rates } from '../../model/kind.ts';
import { assembled, eachFrom, type OracleModels, type Rig, SOLVENT, substance } from '../../model/oracle.ts';
import { type Vessel, volumeIn } from '../../model/vessel.ts';
import { vesselKind } from '../../model/vessel-kind.ts';
import { thermal } from '../thermal/kind.ts';
import { reaction } from './kind.ts';
import { isothermalBatch } from './kinetics.ts';
import { reactionLaws } from './laws.ts';
import { networkOf, ratesOf } from './network.ts';
import type { Mechanism } from './section.ts';

type Coefficients = Readonly<Record<string, number>>;

export interface NetworkCase {
  readonly species: readonly string[];
  readonly reactions: readonly {
    readonly reactants: Coefficients;
    readonly products: Coefficients;
    readonly K_ref?: number;
    readonly T_ref_K?: number;
  }[];
  readonly c0_mol_L: readonly number[];
  readonly times_s: readonly number[];
}

function written(side: Coefficients): string {
  return Object.entries(side)
    .map(([id, coefficient]) => `${coefficient} ${id}`)
    .join(' + ');
}

/** A case's network as a world's laws. Cases have no formulas or roles, and are well mixed. */
function mechanismOf({ species, reactions }: NetworkCase): Mechanism {
  const entries = reactions.map(({ reactants, products, K_ref, T_ref_K, ...constants }) => ({
    ...constants,
    equation: `${written(reactants)} ${K_ref === undefined ? '=>' : '<=>'} ${written(products)}`,
    reverse: K_ref === undefined ? undefined : { form: 'van_t_hoff', K_ref, T_ref_K },
  }));
  return reactionLaws.parse({
    species: Object.fromEntries(species.map((id) => [id, { formula: 'C', role: 'spectator' }])),
    reactions: Object.fromEntries(entries.entries()),
    stirring: { unstirred_share: 1 },
  });
}

export function ratesOfCase(input: NetworkCase): Rates {
  return ratesOf(
    networkOf(
      mechanismOf(input),
      input.species.map((id) => substance(id)),
    ),
  );
}

/** The case's species in a solvent, which comes last. */
export function reactorOf(input: NetworkCase, volume_L: number): Rig {
  return {
    species: [...input.species.map((id) => substance(id)), SOLVENT],
    mol: [...input.c0_mol_L.map((c) => c * volume_L), volume_L],
    stages: [[reaction, mechanismOf(input)]],
  };
}

export function concentrationsIn(vessel: Vessel): number[] {
  return vessel.batch.mol.slice(0, -1).map((n) => n / volumeIn(vessel));
}

/** With it a vessel stands in no bath, and so keeps the temperature of its wall. */
export const INSULATED: Rig['stages'][number] = [thermal, thermal.laws.parse({ UA_loss_W_K: 0 })];

const BENCH_L = 0.025;

type IsothermalCase = NetworkCase & { readonly T_K: number };

function waiting(input: IsothermalCase): Result<object> {
  const reactor = reactorOf(input, BENCH_L);
  const stages = [[vesselKind, {}] as const, INSULATED, ...reactor.stages];
  const start = assembled({ ...reactor, stages, vessel: { temperature_K: input.T_K } });
  const ends = eachFrom(
    start,
    input.times_s.map((duration_s) => ['wait', { duration_s }]),
  );
  return ends.ok ? ok({ c_mol_L: ends.value.map(concentrationsIn) }) : ends;
}

/** What `chemworld kinetics` and the studio's preview of a mechanism run. */
function previewing(input: IsothermalCase): Result<object> {
  const rows = isothermalBatch(ratesOfCase(input), input.c0_mol_L, input.T_K, input.times_s);
  return rows.ok ? ok({ c_mol_L: rows.value }) : rows;
}

export const models: OracleModels = { isothermalBatch: [waiting, previewing] };
