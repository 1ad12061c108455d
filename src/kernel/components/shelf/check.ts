// Can each bottle be made up?
import { type JsonPath, valueAt } from '../../../contract/json.ts';
import type { Stage } from '../../model/context.ts';
import type { Draft, Fault, Mend } from '../../model/draft.ts';
import { nearMiss, suggestion } from '../../model/near-miss.ts';
import type { Species } from '../../model/substances.ts';
import { sum } from '../../numerics/math.ts';
import { likelySubstance, unknownSubstance } from '../shared/substance-names.ts';
import { type Contents, type Labels, type ShelfLaws, strengthOf } from './bottles.ts';

/** The share of the ions' charge that may be left over, as rounded concentrations leave some. */
const NEUTRAL = 1e-3;

interface Checked {
  readonly name: string;
  readonly contents: Contents;
  readonly species: readonly Species[];
  /** Where a field of the bottle is written: in its laws if it is there, and otherwise on its label. */
  placeOf(field: string): JsonPath;
  written(field: string): boolean;
}

function faultAt([section, ...rest]: JsonPath, message: string, fixes?: Mend[]): Fault {
  return section === 'laws'
    ? { code: 'invalid_law', law: rest.slice(1), message, fixes }
    : { code: 'invalid_parameter', parameter: rest, message, fixes };
}

function solventFaults({ name, contents: { solvent }, species, placeOf, written }: Checked): Fault[] {
  if (species.some(({ id }) => id === solvent)) return [];
  const at = placeOf('solvent');
  const use = (id: string | undefined): Mend[] => (id ? [{ title: `Make it ${id}`, edits: [{ at, value: id }] }] : []);
  const meant = likelySubstance(solvent, species);
  if (written('solvent')) return [faultAt(at, unknownSubstance(solvent, species), use(meant))];
  if (written('solutes')) return [faultAt(at, `Name the solvent that ${name} is made up with.`, use('water'))];
  const message = `${unknownSubstance(name, species)} For an unknown sample, say what it holds under laws.shelf.${name}.`;
  return [faultAt(at.slice(0, -1), message, use(meant))];
}

function soluteFaults({ contents: { solutes }, species, placeOf }: Checked): Fault[] {
  const unknown = Object.keys(solutes).filter((solute) => !species.some(({ id }) => id === solute));
  return unknown.map((solute) => {
    const [at, meant] = [placeOf('solutes'), likelySubstance(solute, species)];
    const edits = [{ at: [...at, meant ?? ''], value: solutes[solute] }, { at: [...at, solute] }];
    const fixes = meant && !Object.hasOwn(solutes, meant) ? [{ title: `Change to "${meant}"`, edits }] : [];
    return faultAt([...at, solute], unknownSubstance(solute, species), fixes);
  });
}

function brief(value: number): number {
  return Number(value.toPrecision(3));
}

function makeUpFaults({ name, contents, species, placeOf }: Checked): Fault[] {
  const { solvent, solutes } = contents;
  const strength = strengthOf(contents);
  const base = species.find(({ id }) => id === solvent) as Species;
  const held = species.filter(({ id }) => Object.hasOwn(solutes, id));
  const perLitre = (of: (solute: Species) => number): number =>
    sum(held.map((one) => strength * solutes[one.id] * of(one)));
  const at = placeOf('solutes');
  if (base.charge !== 0) {
    const message = `${solvent} is an ion, and a bottle is neutral. List it among the solutes, with its counter-ion.`;
    return [faultAt(placeOf('solvent'), message)];
  }
  if (held.includes(base)) {
    const remove = { title: 'Remove it', edits: [{ at: [...at, solvent] }] };
    return [
      faultAt([...at, solvent], `${solvent} makes up the volume of ${name}, so it is no solute of it.`, [remove]),
    ];
  }
  if (held.length > 0 && !base.volume_L_mol) {
    const message = `${name} cannot be made up with ${solvent}, which has no density. Give laws.substances.${solvent}.density_kg_m3.`;
    return [faultAt(placeOf('solvent'), message)];
  }
  const own_L = perLitre(({ volume_L_mol = 0 }) => volume_L_mol);
  if (own_L > 1) {
    const message = `${name} cannot be made up: the solutes of one litre take ${brief(own_L)} L. Lower their concentrations.`;
    return [faultAt(at, message)];
  }
  const charge_mol_L = perLitre(({ charge }) => charge);
  if (Math.abs(charge_mol_L) <= NEUTRAL * perLitre(({ charge }) => Math.abs(charge))) return [];
  const counter = species.filter(({ charge }) => charge * charge_mol_L < 0);
  const fixes = [...counter.filter((ion) => held.includes(ion)), ...counter].map(({ id, charge }) => {
    const value = Number(((solutes[id] ?? 0) - charge_mol_L / strength / charge).toPrecision(12));
    return { title: `Make ${id} ${value} mol/L`, edits: [{ at: [...at, id], value }] };
  });
  const message = `${name} is not neutral: its ions leave a charge of ${brief(charge_mol_L)} mol/L. Add the counter-ion.`;
  return [faultAt(at, message, fixes)];
}

function strayFault(name: string, labels: Labels, { laws }: Draft): Fault {
  const known = Object.keys(labels);
  const [at, meant] = [['laws', 'shelf', name], nearMiss(name, known)];
  const moved = [{ at: ['laws', 'shelf', meant ?? ''], value: valueAt(laws, ['shelf', name]) }, { at }];
  return faultAt(at, `The shelf has no bottle "${name}". ${suggestion(name, known)}`, [
    ...(meant ? [{ title: `Rename to "${meant}"`, edits: moved }] : []),
    { title: 'Put it on the shelf', edits: [{ at: ['shelf', name], value: {} }] },
  ]);
}

export function checkBottles(
  { parameters: labels, laws }: Stage<Labels, ShelfLaws>,
  species: readonly Species[],
  draft: Draft,
): Fault[] {
  const faults = Object.entries(laws).flatMap(([name, contents]) => {
    if (!Object.hasOwn(labels, name)) return strayFault(name, labels, draft);
    const isPrivate = (field: string): boolean => valueAt(draft.laws, ['shelf', name, field]) !== undefined;
    const bottle: Checked = {
      name,
      contents,
      species,
      placeOf: (field) => [...(isPrivate(field) ? ['laws'] : []), 'shelf', name, field],
      written: (field) => isPrivate(field) || field in labels[name],
    };
    const unknown = [...solventFaults(bottle), ...soluteFaults(bottle)];
    return unknown.length > 0 ? unknown : makeUpFaults(bottle);
  });
  const solvents = Object.values(laws).map(({ solvent }) => solvent);
  const hasLiquid = species.some(({ id, volume_L_mol }) => volume_L_mol && solvents.includes(id));
  if (faults.length > 0 || hasLiquid || solvents.length === 0) return faults;
  const message = `No bottle holds a substance with a density, so there is no liquid in which anything could happen. Add a solvent, or give laws.substances.${solvents[0]}.density_kg_m3.`;
  return [{ ...faultAt(['shelf'], message), warning: true }];
}
