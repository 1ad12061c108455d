// Acids and bases that would leave the pH wrong without a word.
import type { Json } from '../../../contract/json.ts';
import type { Fault, Mend } from '../../model/draft.ts';
import { compositionOf, isAlkaliMetal, STRONG_ACIDS, strongBaseIn } from '../../model/ionization.ts';
import type { Species } from '../../model/substances.ts';
import { log10 } from '../../numerics/math.ts';

type Ladder = 'pKa' | 'pKaH';

/** The rows of the table that are acids and have no pKa there. */
const UNMEASURED_ACIDS: readonly string[] = ['benzoic_acid', 'salicylic_acid', 'aspirin'];
/** No table prints a pKa this near to 0, and most values of Ka are. */
const LARGEST_KA = 0.005;

function doubt(id: string, ladder: Ladder, message: string, ...fixes: Mend[]): Fault[] {
  return [{ code: 'invalid_law', law: [id, ladder], message, warning: true, fixes }];
}

function writing(id: string, ladder: Ladder, value: Json): Mend {
  return { title: `Make it ${JSON.stringify(value)}`, edits: [{ at: ['laws', 'substances', id, ladder], value }] };
}

function ladderWarnings(species: Species, ladder: Ladder): Fault[] {
  const { id, [ladder]: steps = [] } = species;
  if (steps.some((pK) => pK > 0 && pK < LARGEST_KA)) {
    const meant = steps.map((K) => (K > 0 && K < 1 ? Number((-log10(K)).toFixed(3)) : K));
    const message = `This looks like Ka. ${ladder} is −log10(Ka), which would be ${meant.join(', ')}.`;
    return doubt(id, ladder, message, writing(id, ladder, meant));
  }
  const ordered = [...steps].sort((a, b) => (ladder === 'pKa' ? a - b : b - a));
  if (ordered.every((pK, i) => pK === steps[i])) return [];
  const first = ladder === 'pKa' ? 'loses, which has the lowest' : 'gains, which has the highest';
  const message = `The list starts with the first proton that ${id} ${first} value as a rule: ${ordered.join(', ')}.`;
  return doubt(id, ladder, message, writing(id, ladder, ordered));
}

/** Ammonia, and the alkali salts of carbon's and phosphorus's oxoacids. */
function looksBasic(species: Species): boolean {
  const { C, P, O } = species.elements;
  const isSalt = species.charge === 0 && Object.keys(species.elements).some(isAlkaliMetal);
  return compositionOf(species) === 'H3N1' || Boolean(isSalt && O && (C || P));
}

/** Tables list a base under the pKa of its conjugate acid. */
function misplacedWarnings(species: Species): Fault[] {
  const { id, elements, charge, pKa = [], pKaH } = species;
  const { H = 0, O = 0, C = 0 } = elements;
  const isCarboxylate = C > 0 && O === 2 && (charge === -1 || looksBasic(species)) && pKa[0] < 7;
  const isAmmonia = compositionOf(species) === 'H3N1' && pKa[0] < 14;
  if (pKaH || !(pKa.length > H || isCarboxylate || isAmmonia)) return [];
  const message = `pKa is for a proton that ${id} loses. For that of its conjugate acid, write pKaH.`;
  const moved = writing(
    id,
    'pKaH',
    [...pKa].sort((a, b) => b - a),
  );
  const edits = [...moved.edits, { at: ['laws', 'substances', id, 'pKa'] }];
  return doubt(id, 'pKa', message, { title: 'Rename to "pKaH"', edits });
}

function unstatedWarnings(species: Species, weakOnesMatter: boolean): Fault[] {
  const { id, pKa, pKaH, row = '' } = species;
  if (pKa || pKaH) return [];
  const lacks = (ladder: Ladder, advice: string): string =>
    `${id} has no ${ladder}, so it changes no pH. ${advice}, or ${ladder}: [] if that is meant.`;
  const strong = STRONG_ACIDS[compositionOf(species)];
  if (strong)
    return doubt(
      id,
      'pKa',
      lacks('pKa', `As a strong acid it needs pKa: [${strong.join(', ')}]`),
      writing(id, 'pKa', strong),
    );
  if (!weakOnesMatter) return [];
  if (looksBasic(species)) return doubt(id, 'pKaH', lacks('pKaH', 'Give the pKa of its conjugate acid as pKaH'));
  return row === id && UNMEASURED_ACIDS.includes(row)
    ? doubt(id, 'pKa', lacks('pKa', `The bundled table has none: give laws.substances.${id}.pKa`))
    : [];
}

/** A synthesis with no base in it is not asked for the constants of its weak acids. */
export function acidWarnings(species: readonly Species[]): Fault[] {
  const hasBase = species.some((entry) => entry.pKaH?.length || (strongBaseIn(entry) ?? 0) > 0 || looksBasic(entry));
  const weakOnesMatter = hasBase || species.every(({ role }) => role !== 'product');
  return species.flatMap((entry) => [
    ...ladderWarnings(entry, 'pKa'),
    ...ladderWarnings(entry, 'pKaH'),
    ...misplacedWarnings(entry),
    ...unstatedWarnings(entry, weakOnesMatter),
  ]);
}
