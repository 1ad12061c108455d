// Text that is known by its look, since it states no format of ours and may not parse as JSON or YAML.

/** Signs are looked for this far into a text, so that a large file costs no more than a small one. */
const HEAD_CHARACTERS = 200_000;
const OUR_KEYS = /schema_version["']?\s*:\s*["']?chemworld|\b(?:components|composition_id|operation|species_id)["']?:/;
const DOCUMENT = /^\s*(?:[{<]|\[\s*[{["])|\b(?:schema_version|equation)["']?:/;

/** A format is known by all the signs of one of its rows. */
const FOREIGN: readonly (readonly [name: string, ...signs: RegExp[]])[] = [
  ['an SBML model', /^\s*</, /<(?:\w+:)?sbml[\s>]/],
  ['a Cantera XML (CTML) file', /^\s*</, /<ctml[\s>]/],
  ['a CellML model', /^\s*</, /cellml\.org/],
  ['a COPASI model', /^\s*</, /<COPASI[\s>]/],
  ['a Cantera YAML file', /^["']?phases["']?:/m, /\b(?:thermo|kinetics|species)["']?:/],
  ['a Cantera YAML file', /(?:rate-constant|cantera-version|activation-energy)["']?:/],
  ['a Cantera YAML file', /^species:/m, /\bcomposition:/],
  ['a Cantera CTI file', /^(?:ideal_gas|IdealGas|species|units|\w*reaction) ?\(\s*(?:["']|\w+ *=)/m],
  ['a Chemkin file', /^ *REAC(?:TIONS)?\b/im, /^ *SPEC(?:IES)?\b/im, /\bEND\b/],
  ['an Antimony model', /^[ \t]*(?:model|module)[ \t]+\*?\w+ *(?:\(.*)?$/m, /^[ \t]*end\b/m],
  // Its reactions end in a rate expression, as "; k1*A", where a line of ours has "k = 0.01".
  ['an Antimony model', /[-=]>[^;\n]{0,200};[ \t(]*[A-Za-z_]\w*[ )]*[*/^][^=\n;]{1,200}(?:;|$)/m],
];

/** Names another program's model file, and says what to do with it. */
export function foreignRefusal(text: string): string | undefined {
  const head = text.slice(0, HEAD_CHARACTERS).replace(/^\uFEFF/, '');
  if (OUR_KEYS.test(head)) return undefined;
  const [name] = FOREIGN.find(([, ...signs]) => signs.every((sign) => sign.test(head))) ?? [];
  const remedy = 'Write its reactions as lines such as "A + B -> P; k = 0.02 L/mol/s; Ea = 45 kJ/mol".';
  return name && `This is ${name}, which ChemWorld Studio does not read. ${remedy}`;
}

const ARROW_LINE =
  /^(?:[kK]\w* ?=)?[^{}=\n]{0,300}?\p{L}[^{}=\n\p{L}]{0,40}?(?:[-=–—−]>|<-|[←-⇿➔-➾⟵-⟿⤀-⥿⭢🠀-🢿]|\\\w*(?:arrow|harpoons))[^\n]{0,40}\p{L}/mu;
const EQUALS_LINE = /^[^{}=\n]{1,300}=[^{}=\n]{1,300}[\s,;(]k[^=\n]{0,20}=/m;
const VALUE_ON_ARROW = /^[^{}=\n]{1,300}-[([]?k[^=\n]{0,8}=[^\n>]{1,40}->/m;
const HEADER_LINE = /^(?=.{0,300}\b(?:reactions?|equations?|reactants?)\b).{0,300}[\t,;|][ "]*(?:k|A|Ea)/im;

/** Whether text is reactions as plain lines, or as the rows of a spreadsheet. */
export function isReactionList(text: string): boolean {
  const head = text.slice(0, HEAD_CHARACTERS);
  if (OUR_KEYS.test(head) || DOCUMENT.test(head) || foreignRefusal(head)) return false;
  return [ARROW_LINE, EQUALS_LINE, VALUE_ON_ARROW, HEADER_LINE].some((sign) => sign.test(head));
}

/** Whether pasted text is meant as a whole mechanism, and not as one equation. */
export function givesRates(text: string): boolean {
  return isReactionList(text)
    ? /\S\s*[\n\t;]\s*\S|[\s,([-][kA]\S* ?[=:≈]/.test(text)
    : /\n./.test(text) && /reactions/i.test(text);
}
