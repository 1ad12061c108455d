import * as z from 'zod';
import { LIMITS } from '../../../contract/limits.ts';
import type { Bottle } from '../../model/context.ts';
import { byId, given, law, pure } from '../../model/schema.ts';
import type { Species } from '../../model/substances.ts';
import { dot } from '../../numerics/math.ts';

const solutes = byId(
  given({ unit: 'mol/L', min: 0, max: 100, about: 'Concentration in the bottle' }),
  LIMITS.species,
  'solutes',
);

const label = z.strictObject({
  solvent: z
    .string()
    .meta({ description: 'It is made up to volume with this. Left out: the substance of its name' })
    .optional(),
  solutes: solutes.optional(),
});

const contents = z.strictObject({
  solvent: z.string().meta({ description: 'It is made up to volume with this' }),
  solutes: solutes.default({}),
  strength: law(1, pure(0, 100, 'Multiplies every concentration in the bottle')),
  drawn_strength: given({
    ...pure(0, 100, 'A further factor that each seed varies, as suits an unknown'),
    varies: 4,
    initial: true,
  }).optional(),
});

export const labels = byId(
  z.preprocess((written) => written ?? {}, label),
  LIMITS.bottles,
  'bottles',
).meta({ description: 'What an agent may pour and weigh' });
export const shelfLaws = byId(contents, LIMITS.bottles, 'bottles').meta({
  description: 'What each bottle really holds',
});

export type Labels = z.output<typeof labels>;
export type Contents = z.output<typeof contents>;
export type ShelfLaws = z.output<typeof shelfLaws>;

/** The factor on every concentration that is written for the bottle. */
export function strengthOf({ strength, drawn_strength = 1 }: Contents): number {
  return strength * drawn_strength;
}

/** The solutes take their own volume, and the solvent makes up the litre. */
export function madeUp(contents: Contents, species: readonly Species[]): Bottle {
  const { solvent, solutes } = contents;
  const base = species.findIndex(({ id }) => id === solvent);
  const g_mol = species.map(({ molarMass_kg_mol }) => 1000 * molarMass_kg_mol);
  const volumes = species.map(({ volume_L_mol = 0 }) => volume_L_mol);
  if (volumes[base] === 0) return { mol_g: species.map((_, i) => (i === base ? 1 / g_mol[i] : 0)), g_L: null };
  const mol_L = species.map(({ id }) => strengthOf(contents) * (Object.hasOwn(solutes, id) ? solutes[id] : 0));
  mol_L[base] += Math.max(0, 1 - dot(volumes, mol_L)) / volumes[base];
  const g_L = dot(g_mol, mol_L);
  return { mol_g: mol_L.map((c) => c / g_L), g_L };
}
