// Shorthand for tests of fits.
import type { JsonObject } from '../../contract/json.ts';
import { type Measurements, readMeasurements, type Setting } from '../../formats/measurements.ts';
import { readNetwork } from '../../formats/network.ts';
import { checked } from '../../kernel/model/species-entry.ts';
import { type Fitted, fitLaws } from './fit.ts';
import { chosenLaws } from './laws.ts';
import type { Weights } from './objective.ts';

/** A world 2 of isomers, and of their dimer D. */
export function worldOf(reactions: JsonObject): string {
  const substances = {
    A: { formula: 'C2H4', role: 'reactant' },
    B: { formula: 'C2H4' },
    P: { formula: 'C2H4', role: 'product' },
    D: { formula: 'C4H8' },
    E: { formula: 'C2H4' },
    F: { formula: 'C2H4' },
  };
  return JSON.stringify({
    schema_version: 'chemworld-studio-world-2',
    composition_id: 'fitted',
    components: [{ kind: 'reaction' }, { kind: 'observation' }],
    shelf: { feed: { solvent: 'water', solutes: { A: 1 } } },
    task: {},
    laws: { substances, reaction: { reactions } },
  });
}

type Conditions = Omit<Setting, 'species'> & { readonly weights?: Weights };

export function fitOf(world: string, table: string, paths: readonly string[], conditions: Conditions = {}): Fitted {
  const network = checked(readNetwork(world));
  const setting = { species: network.species, temperature_K: 298.15, initial_mol_L: { A: 1 }, ...conditions };
  const { experiments }: Measurements = checked(readMeasurements(table, setting));
  const laws = checked(chosenLaws(network, paths));
  return checked(fitLaws({ network, experiments, laws, weights: conditions.weights ?? 'none' }));
}
