// The faults of a score that the author writes.
import { atColumn, parseExpression } from '../../contract/expression.ts';
import { NAME, type Token } from '../../contract/expression-tokens.ts';
import { nearMiss, suggestion } from '../model/near-miss.ts';
import type { Fix } from './diagnostics.ts';
import type { Topology } from './wiring-fixes.ts';

const AT = ['task', 'evaluation', 'score'];

function spelt(channel: string): string {
  return NAME.exec(channel)?.[0] === channel ? channel : `[${channel}]`;
}

function respelling(formula: string, from: number, to: number, channel: string): Fix {
  const value = formula.slice(0, from) + spelt(channel) + formula.slice(to);
  return { title: `Change to "${spelt(channel)}"`, edits: [{ at: AT, value }] };
}

/** A channel such as `Na+_mol_L` that is written with no brackets, and so would be read as a sum. */
function unbracketed(formula: string, channels: readonly string[]): Token | undefined {
  const outside = formula.replace(/\[[^\]]*\]/g, (inside) => ' '.repeat(inside.length));
  const text = channels.find((name) => spelt(name) !== name && outside.includes(name));
  if (text === undefined) return undefined;
  const from = outside.indexOf(text);
  return { type: 'name', text, from, to: from + text.length };
}

/** `channels` are those that the world shows, and `declared` all that its components have. */
export function checkScore(
  { report, edition, kinds }: Topology,
  formula: string,
  { channels, declared }: Readonly<Record<'channels' | 'declared', readonly string[]>>,
): void {
  const refuse = (message: string, fix?: Fix, about?: string): void =>
    report.error({ code: 'invalid_parameter', at: AT, message, fix, about });
  const bare = unbracketed(formula, channels);
  const parsed = parseExpression(formula);
  const whyAbsent = (name: string): string | undefined => {
    const owner = kinds.find((kind) => kind.channels?.some((channel) => channel.name === name));
    if (name === 'score') return 'A score cannot depend on itself.';
    if (declared.includes(name)) return 'Add it to the channels that observation shows.';
    if (name.endsWith('_mol_L')) return 'A concentration is read once observation has its substance in "calibrated".';
    return owner && `It is a channel of ${owner.name}.`;
  };
  if (!edition.scoreFormulas) {
    const message = `A score formula came after the format ${edition.version}. Remove it, or upgrade the world.`;
    refuse(message, { title: 'Remove "score"', edits: [{ at: AT }] });
  } else if (bare) {
    const message = atColumn(bare, `Write ${bare.text} in square brackets, since its name holds a sign.`);
    refuse(message, respelling(formula, bare.from, bare.to, bare.text), bare.text);
  } else if (parsed.ok) {
    for (const name of parsed.value.names.filter(({ text }) => !channels.includes(text))) {
      const reason = whyAbsent(name.text);
      const words = reason ?? suggestion(name.text, channels);
      const meant = reason ? undefined : nearMiss(name.text, channels);
      const fix = meant === undefined ? undefined : respelling(formula, name.from, name.to, meant);
      refuse(atColumn(name, `This world has no reading "${name.text}". ${words}`), fix, name.text);
    }
  } else refuse(parsed.reason);
}
