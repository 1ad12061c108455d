// The keys of a reaction that the format has, but that its rate law makes no use of.
import { isObject, type Json, type JsonPath, valueAt } from '../contract/json.ts';
import type { Equation } from '../kernel/components/reaction/equation.ts';
import { type FileReaction, KEYS } from './mechanism-file.ts';
import { LAW_PARAMETERS, type LawId, lawInForce } from './mechanism-rates.ts';

export interface Slip {
  readonly path: JsonPath;
  readonly message: string;
}

const PARAMETERS = ['rate_law', 'parameters'];
const OWN_ORDERS: readonly LawId[] = ['catalyst_deactivation', 'michaelis_menten', 'runtime_owned'];

/** Pairs of parameters that say one thing. The first wins. */
const RIVALS = [
  ['A', 'k'],
  ['low_A', 'low_k'],
  ['high_A', 'high_k'],
  ['Ea_J_per_mol', 'Ea'],
  ['low_Ea_J_per_mol', 'low_Ea'],
  ['high_Ea_J_per_mol', 'high_Ea'],
  ['A_reverse', 'K_eq'],
];

function whyIdle(key: string, given: readonly string[], law: LawId): string | undefined {
  if (!LAW_PARAMETERS[law].includes(key)) {
    const home = (Object.keys(LAW_PARAMETERS) as LawId[]).find((other) => LAW_PARAMETERS[other].includes(key));
    const hint = home === 'arrhenius' && law === 'mass_action' ? ', with "A" in place of "k"' : '';
    return `${law} has no such parameter. It belongs to the equation_id ${home}${hint}`;
  }
  const rivals = law === 'mass_action' ? [['k', 'A']] : RIVALS;
  const [winner] = rivals.find(([first, second]) => second === key && given.includes(first)) ?? [];
  if (winner) return `"${winner}" is given too`;
  if (key.includes('_reverse') && !given.includes('A_reverse')) return 'it needs "A_reverse"';
  return key === 'K_eq_source' ? 'the constants are taken as they are written' : undefined;
}

/** `written` is the reaction as the file has it, without defaults. Paths start at the reaction. */
export function idleKeys(reaction: FileReaction, written: Json | undefined, equation: Equation): Slip[] {
  const has = (...path: JsonPath): boolean => (valueAt(written, path) ?? null) !== null;
  const [stated, law] = [reaction.rate_law.equation_id, lawInForce(reaction, equation)];
  const parameters = valueAt(written, PARAMETERS);
  const given = Object.keys(isObject(parameters) ? parameters : {}).filter(
    (key) => KEYS.parameters.includes(key) && has(...PARAMETERS, key),
  );
  const slips: Slip[] = [];
  const idle = (path: JsonPath, why: string | false | undefined): void => {
    if (why && has(...path)) slips.push({ path, message: `"${path.at(-1)}" is not read: ${why}.` });
  };
  for (const key of given) idle([...PARAMETERS, key], whyIdle(key, given, law));
  const ownOrders = OWN_ORDERS.includes(law) && `${law} sets its own orders`;
  idle(['forward_orders'], ownOrders);
  idle(['orders'], ownOrders || (has('forward_orders') && '"forward_orders" is given too'));
  idle(['reverse_orders'], law !== 'reversible_arrhenius' && 'only reversible_arrhenius runs backward');
  idle(
    ['rate_law', 'uses_activities'],
    reaction.rate_law.uses_activities && OWN_ORDERS.includes(law) && `${law} takes concentrations`,
  );
  idle(
    ['rate_law', 'standard_concentration_mol_L'],
    !reaction.rate_law.uses_activities && 'it needs "uses_activities: true"',
  );

  const say = (path: JsonPath, message: string): number => slips.push({ path, message });
  const extra = given.filter((key) => LAW_PARAMETERS[law].includes(key) && !LAW_PARAMETERS[stated].includes(key));
  if (law !== stated)
    say(
      [...PARAMETERS, extra[0]],
      `${stated} has no "${extra.join('" or "')}", so this step is read as ${law}. Write that as its equation_id.`,
    );
  if (has('orders') && !has('forward_orders') && !ownOrders)
    say(['orders'], '"orders" is read as "forward_orders", which is the key to write.');
  if (equation.reversible && law !== 'reversible_arrhenius' && law !== 'runtime_owned')
    say(
      ['equation'],
      `The arrow runs both ways, but ${law} runs forward only. Use reversible_arrhenius, with "K_eq" or "A_reverse".`,
    );
  const { A, k, Ea, Ea_J_per_mol = Ea } = reaction.rate_law.parameters;
  if (k && !A && Ea_J_per_mol && LAW_PARAMETERS[law].includes('Ea'))
    say(
      [...PARAMETERS, 'k'],
      '"k" beside an activation energy is read as the pre-exponential factor "A", and not as k at some temperature.',
    );
  return slips;
}
