import { type Json, type JsonObject, valueAt } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import type { Failure } from '../contract/result.ts';
import { type ReadMechanism, readMechanism } from '../formats/mechanism.ts';
import type { KnownFormulas } from '../formats/mechanism-formulas.ts';
import { rowsAt } from '../formats/species-mentions.ts';
import { TABLE } from '../kernel/components/shared/table.ts';
import { readFile } from './read-file.ts';

function withCharge(row: Json): string {
  const [formula, charge] = [String(valueAt(row, ['formula'])), Number(valueAt(row, ['charge']) ?? 0)];
  return charge === 0 || /[-+]$/.test(formula) ? formula : `${formula}^${Math.abs(charge)}${charge > 0 ? '+' : '-'}`;
}

function knownIn(substances: JsonObject): KnownFormulas {
  const rows = [...TABLE, ...Object.entries(substances)].filter(([, row]) => valueAt(row, ['formula']));
  return { formulas: new Map(rows.map(([id, row]) => [id, withCharge(row)])), real: [...TABLE.keys()] };
}

/** A species whose formula the world knows already comes without one. */
export async function mechanismOfFile(file: Blob, substances?: JsonObject): Promise<ReadMechanism | Failure> {
  const text = await readFile(file, LIMITS.documentBytes);
  if (!text.ok) return text;
  const known = substances && knownIn(substances);
  const read = readMechanism(text.value, known);
  if (!read.ok || !known) return read;
  const species = Object.keys(rowsAt(read.value, ['species'])).map((id) => {
    const { formula, ...rest } = rowsAt(read.value, ['species', id]);
    return [id, formula === known.formulas.get(id) ? rest : { formula, ...rest }];
  });
  return { ...read, value: { ...read.value, species: Object.fromEntries(species) } };
}
