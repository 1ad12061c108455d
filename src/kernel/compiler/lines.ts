// The lines of a document, and what is wrong with their ends.
import { isObject, type JsonPath, valueAt } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Line, Source } from '../model/context.ts';
import type { ComponentKind } from '../model/kind.ts';
import { nearMiss, suggestion } from '../model/near-miss.ts';
import { SHAPE } from './components.ts';
import type { Fix } from './diagnostics.ts';
import { lineSchema } from './plant-sections.ts';
import type { Report } from './report.ts';
import { SHELF, type Site } from './vessels.ts';
import { addition } from './wiring-fixes.ts';

/** A line as it is written, whether or not its ends exist. */
export interface WrittenLine {
  readonly name: string;
  readonly from: string;
  readonly to: string;
}

export function bottlesIn({ document }: Report): string[] {
  const labels = valueAt(document, [SHELF]);
  return Object.keys(isObject(labels) ? labels : {}).slice(0, LIMITS.bottles);
}

function outletsOfKind({ outlets = [] }: ComponentKind): string[] {
  return outlets.map(({ name }) => name);
}

export function outletsOf({ components }: Site): string[] {
  return [...new Set(components.flatMap(({ kind }) => outletsOfKind(kind)))];
}

export function sourceName(source: Source): string {
  if ('bottle' in source) return `${SHELF}.${source.bottle}`;
  return source.outlet === undefined ? source.vessel : `${source.vessel}.${source.outlet}`;
}

function sourcesIn(report: Report, sites: readonly Site[]): Map<string, Source> {
  const sources: Source[] = [
    ...sites.flatMap((site) => [
      { vessel: site.name },
      ...outletsOf(site).map((outlet) => ({ vessel: site.name, outlet })),
    ]),
    ...bottlesIn(report).map((bottle) => ({ bottle })),
  ];
  return new Map(sources.map((source) => [sourceName(source), source]));
}

export function writtenLines(report: Report): WrittenLine[] {
  const entries = valueAt(report.document, ['lines']);
  return Object.entries(isObject(entries) ? entries : {})
    .slice(0, LIMITS.lines)
    .flatMap(([name, entry]) => {
      const ends = report.salvage(lineSchema, entry, ['lines', name], SHAPE);
      return ends ? [{ name, ...ends }] : [];
    });
}

function removal({ name }: WrittenLine): Fix {
  return { title: 'Remove the line', edits: [{ at: ['lines', name] }] };
}

function change(at: JsonPath, value: string): Fix {
  return { title: `Change to "${value}"`, edits: [{ at, value }] };
}

/** An outlet that some kind declares, on a vessel which lacks that kind. */
function absentOutlet(sites: readonly Site[], line: WrittenLine): { message: string; fixes: Fix[] } | undefined {
  const site = sites.find(({ name }) => line.from.startsWith(`${name}.`));
  const outlet = line.from.slice(`${site?.name}.`.length);
  const givers = site?.kinds.filter((kind) => outletsOfKind(kind).includes(outlet)) ?? [];
  if (!site || givers.length === 0) return undefined;
  return {
    message: `${outlet} is an outlet of ${givers.map(({ name }) => name).join(' or ')}, which ${site.name} lacks. Add that component, or start the line at the vessel itself.`,
    fixes: [
      ...givers.map((kind) => ({ title: `Add ${kind.name} to ${site.name}`, edits: addition(site, kind) })),
      change(['lines', line.name, 'from'], site.name),
    ],
  };
}

function reportEnd(sites: readonly Site[], line: WrittenLine, end: 'from' | 'to', known: readonly string[]): void {
  const { report, root } = sites[0];
  const at = ['lines', line.name, end];
  const given = line[end];
  const meant = known.find((name) => name === `${SHELF}.${given}`) ?? nearMiss(given, known);
  const isName = root.length > 0 && given !== SHELF && /^[^\s.]+$/.test(given);
  const problem = end === 'to' ? 'A line ends at a vessel, and there is none' : 'There is no bottle, vessel or outlet';
  const { message, fixes } = (end === 'from' && absentOutlet(sites, line)) || {
    message: `${problem} called "${given}". ${suggestion(meant ?? given, known)}`,
    fixes: [
      ...(meant ? [change(at, meant)] : []),
      ...(isName ? [{ title: `Add the vessel ${given}`, edits: [{ at: ['vessels', given], value: {} }] }] : []),
    ],
  };
  report.error({ code: 'missing_dependency', at, message, fix: [...fixes, removal(line)] });
}

/** Those whose ends exist, in code-unit order, so that the order of keys in a file changes no index. */
export function resolveLines(sites: readonly Site[], written: readonly WrittenLine[]): Line[] {
  const { report } = sites[0];
  const sources = sourcesIn(report, sites);
  const names = sites.map(({ name }) => name);
  const lines = written.flatMap((line) => {
    const from = sources.get(line.from);
    if (!from) reportEnd(sites, line, 'from', [...sources.keys()]);
    if (!names.includes(line.to)) reportEnd(sites, line, 'to', names);
    if (!from || !names.includes(line.to)) return [];
    if (line.from !== line.to) return [{ name: line.name, from, to: line.to }];
    const message = `This line leads from ${line.to} straight back into it, and so would move nothing.`;
    report.error({ code: 'interface_mismatch', at: ['lines', line.name], message, fix: removal(line) });
    return [];
  });
  return lines.sort((a, b) => (a.name < b.name ? -1 : 1));
}
