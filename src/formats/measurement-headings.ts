// What the heading of a column of measurements says: `Time (min)`, `[A] / mol L-1`, `A sd`, `T (°C)`, `[B]0`.
import { namesOf } from '../kernel/components/reaction/equation-terms.ts';
import { convert } from '../kernel/numerics/units.ts';
import { bareUnit, splitTemperature } from './mechanism-steps.ts';
import { readQuantity } from './quantity.ts';

type Meaning =
  | { readonly role: 'time' | 'temperature' | 'experiment' | 'remark' | 'unknown' }
  | { readonly role: 'reading' | 'sd' | 'initial'; readonly species: string };

export type Heading = Meaning & {
  readonly unit?: string;
  /** These two tell columns of one species apart, as in `A at 40 °C` and `A rep 2`. */
  readonly temperature_K?: number;
  readonly replicate?: string;
};

const LONGEST_HEADING = 200;
const TIME = /^(?:t|(?:(?:reaction|elapsed|sampling)[ _])?[Tt]ime|TIME|[Ee]lapsed(?:[ _][Tt]ime)?)$/;
const TEMPERATURE = /^(?:T|[Tt]emp(?:\.|erature)?|TEMP(?:ERATURE)?)$/;
const EXPERIMENT = /^(?:run|exp(?:t|eriment)?\.?|batch|series|trial)(?:[ _]?(?:id|no\.?|number|name|#))?$/i;
const REMARK =
  /^(?:#.*|(?:sample|vial|row|point|rep(?:licate)?)(?:[ _]?(?:id|no\.?|number|#))?|no\.?|nr\.?|id|index|unnamed: \d+|notes?|comments?|remarks?|date|operator|pH|total|sum)$/i;
const SD = String.raw`(?:s\.?d\.?|std\.?(?:[ _]?dev\.?)?|stdev|sigma|σ|err(?:or)?|±|\+/-)`;
/** Each has the species in one of its groups. */
const OF_A_SPECIES = [
  ['reading', /^(.+)$/],
  ['sd', RegExp(String.raw`^(?:${SD}(?:[ _](?:of )?(.+)|\((.+)\))|(.+?)(?:[ _]${SD}| ?\(${SD}\)))$`, 'i')],
  ['initial', /^(?:(?:initial|c_?0)(?:[ _](.+)|\((.+)\))|(.+?)(?:[_,]?[0₀]|[ _]initial| ?\(initial\)))$/i],
] as const;
const CONCENTRATION_OF =
  /^(?:\[(.+)\]|c\((.+)\)|(?:c|conc\.?|concentration)[ _](?:of )?(.+)|(.+)[ _]conc(?:\.|entration)?)$/i;
/** As `cA` and `CA`. `CO2` is no concentration of O2. */
const SUBSCRIPTED = /^(?:c([A-Z].*)|C([ABDPRS]))$/;
const REPLICATE = /[ _]?[ _(](?:rep(?:licate)?\.?|trial)[ _]?(\d+)\)?(?=$|[ _/([])/i;

/** A unit of time that a clock shows. */
export const CLOCK = /^(?:h+:m+(?::s+)?|m+:s+)$/i;
export const PER_CENT = /^(?:(mole?|wt\.?|weight|mass)[ /-]?)?(?:%|pct|percent)$/i;

function captured(pattern: RegExp, text: string): string | undefined {
  return pattern.exec(text)?.slice(1).find(Boolean);
}

function loose(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('α', 'alpha')
    .replaceAll('β', 'beta')
    .replace(/[ _]|-(?=.)/g, '');
}

/** A species as an equation may name it, or else in any case and spacing that fits only one. */
function speciesNamer(ids: readonly string[]): (name: string) => string | undefined {
  const exact = namesOf(ids);
  const named = (name: string): string | undefined => {
    const alike = ids.filter((id) => loose(id) === loose(name));
    return exact(name) ?? (alike.length === 1 ? alike[0] : undefined);
  };
  return (name) => {
    const id = named(name) ?? named(captured(CONCENTRATION_OF, name) ?? captured(SUBSCRIPTED, name) ?? '');
    return id !== undefined && ids.includes(id) ? id : undefined;
  };
}

/** Every way to part a heading into a name and a unit, longest name first. */
function partings(text: string): { name: string; unit?: string }[] {
  const cuts = Array.from(text.matchAll(/(?<=\S)[ ([/,_]/g), ({ index }) => index).reverse();
  return [{ name: text }, ...cuts.map((cut) => ({ name: text.slice(0, cut), unit: bareUnit(text.slice(cut)) }))];
}

export function isTimeUnit(unit: string): boolean {
  return CLOCK.test(unit) || convert(1, unit, 's').ok;
}

/** Also one by mass, so that it is refused and not overlooked. */
export function isConcentrationUnit(unit: string): boolean {
  return PER_CENT.test(unit) || ['mol/L', 'g/L'].some((to) => convert(1, unit, to).ok);
}

/** A temperature as `splitTemperature` finds it, which may have a decimal comma. */
export function kelvinOf(degrees: string | undefined): number | undefined {
  const read = readQuantity(degrees?.replace(',', '.') ?? '', 'K');
  return read.ok && read.value.value > 0 ? read.value.value : undefined;
}

/** A heading without the temperature and the replicate that it names. */
function splitSeries(text: string): Pick<Heading, 'temperature_K' | 'replicate'> & { readonly rest: string } {
  const plain = text.replace(REPLICATE, '');
  const remarked = splitTemperature(plain);
  const { rest, temperature } = remarked.temperature
    ? remarked
    : splitTemperature(plain.replace(/[ _](?=-?\d)/, ' at '));
  const temperature_K = kelvinOf(temperature);
  return {
    rest: temperature_K ? rest.replace(/ +/g, ' ') : plain,
    temperature_K,
    replicate: REPLICATE.exec(text)?.[1],
  };
}

export function headingReader(ids: readonly string[]): (text: string) => Heading {
  const speciesNamed = speciesNamer(ids);
  const meaningOf = (name: string, unit?: string): Meaning | undefined => {
    if (/^t(?:ime)?$/i.test(name) && unit && isTimeUnit(unit)) return { role: 'time' };
    if (TEMPERATURE.test(name) && unit && convert(1, unit, 'K').ok) return { role: 'temperature' };
    if (TIME.test(name) && !ids.includes(name)) return { role: 'time' };
    if (REMARK.test(name) && !ids.includes(name)) return { role: 'remark' };
    for (const [role, pattern] of OF_A_SPECIES) {
      const species = speciesNamed(captured(pattern, name) ?? '');
      if (species) return { role, species };
    }
    if (TEMPERATURE.test(name)) return { role: 'temperature' };
    return EXPERIMENT.test(name) ? { role: 'experiment' } : undefined;
  };
  const plainHeading = (text: string): Heading => {
    const ways = partings(text);
    const known = ways.flatMap(({ name, unit }): Heading[] => {
      const meaning = meaningOf(name, unit);
      return meaning ? [{ ...meaning, unit }] : [];
    });
    const isPlain = ({ role, unit }: Heading): boolean => !unit || !['experiment', 'remark'].includes(role);
    // In any language, `Zeit (min)` is a time.
    const timed = ways.find(({ name, unit }) => unit && /^ ?[([/]/.test(text.slice(name.length)) && isTimeUnit(unit));
    return known.find(isPlain) ?? (timed ? { role: 'time', unit: timed.unit } : (known[0] ?? { role: 'unknown' }));
  };
  return (text) => {
    if (text.length > LONGEST_HEADING) return { role: 'unknown' };
    const { rest, ...series } = splitSeries(text);
    const heading = plainHeading(rest);
    const isSeries = heading.role === 'reading' || heading.role === 'sd';
    return isSeries || rest === text ? { ...heading, ...series } : plainHeading(text);
  };
}

/** What a column measures. A standard deviation has the same as its readings. */
export function seriesOf({ species, temperature_K, replicate }: Heading & { readonly species: string }): string {
  return JSON.stringify([species, temperature_K, replicate]);
}
