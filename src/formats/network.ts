// The mechanism in a text, ready to integrate: that of a mechanism file, or of a world in either format.
import { isObject, valueAt } from '../contract/json.ts';
import { ok, type Result } from '../contract/result.ts';
import { speciesOf } from '../kernel/model/species-entry.ts';
import { mechanismOfLaws, type ReadMechanism, readMechanism } from './mechanism.ts';
import { parseSource } from './source.ts';
import { checkWorld } from './world.ts';
import { hasSubstances, mechanismOfWorld, type WorldMechanism } from './world-kinetics.ts';

export interface WrittenNetwork extends WorldMechanism, Pick<ReadMechanism, 'name' | 'warnings'> {
  /** False for a mechanism file. */
  readonly isWorld: boolean;
}

function ofLaws(written: unknown, file?: ReadMechanism): Result<WrittenNetwork> {
  const laws = mechanismOfLaws(written);
  if (!laws.ok) return laws;
  const species = speciesOf(laws.value);
  const about = { name: file?.name, warnings: file?.warnings ?? [], isWorld: !file };
  return ok({ laws: laws.value, species, own: species.map(({ id }) => id), ...about });
}

export function readNetwork(text: string): Result<WrittenNetwork> {
  const source = parseSource(text);
  const document = source.ok ? source.value : null;
  if (isObject(document) && hasSubstances(document)) {
    const read = mechanismOfWorld(document);
    if (!read.ok) return read;
    const warnings = checkWorld(text)
      .warnings.filter(({ path }) => path.startsWith('laws.reaction.reactions.'))
      .map(({ range, path, message }) => ({ line: range.line, path, message }));
    return ok({ ...read.value, warnings, isWorld: true });
  }
  const components = valueAt(document, ['components']);
  const reacts = Array.isArray(components) && components.some((entry) => valueAt(entry, ['kind']) === 'reaction');
  if (reacts) return ofLaws(valueAt(document, ['laws', 'reaction']));
  const read = readMechanism(text);
  return read.ok ? ofLaws(read.value, read) : read;
}
