// What the shelf's buttons do to the document.

import { fieldsGiven } from '../../../contract/given.ts';
import { type Json, type JsonObject, type JsonPath, valueAt } from '../../../contract/json.ts';
import type { Edit } from '../../../formats/edit.ts';
import { bottleKey } from '../../plant/sheet-layout.ts';
import { listAt, objectAt } from '../canvas/graph.ts';

export function labelAt(name: string): JsonPath {
  return ['shelf', name];
}

export function contentsAt(name: string): JsonPath {
  return ['laws', 'shelf', name];
}

export function bottleNames(document: JsonObject): string[] {
  return Object.keys(objectAt(document, 'shelf'));
}

/** The laws say that it holds something of their own. */
export function isUnknown(document: JsonObject, name: string): boolean {
  const real = objectAt(document, ...contentsAt(name));
  return 'solvent' in real || 'solutes' in real;
}

/** Its solvent and its solutes as they really are. */
export function contentsOf(document: JsonObject, name: string): JsonObject {
  const { solvent = name, solutes } = {
    ...objectAt(document, ...labelAt(name)),
    ...objectAt(document, ...contentsAt(name)),
  };
  return solutes === undefined ? { solvent } : { solvent, solutes };
}

export function substancesOfBottle(document: JsonObject, name: string): string[] {
  const contents = contentsOf(document, name);
  return [String(contents.solvent), ...Object.keys(objectAt(contents, 'solutes'))];
}

interface Use {
  readonly at: JsonPath;
  readonly bottle: string | undefined;
  readonly bottleAt: JsonPath;
  /** It names the bottle by its place in the alphabet, which another bottle can move. */
  readonly byIndex: boolean;
  readonly line: unknown;
}

/** The bottle that an action names, by its name or by its place in the alphabet. */
export function bottleOf(document: JsonObject, action: Json): string | undefined {
  const { bottle } = fieldsGiven(action);
  return bottleNames(document)
    .sort()
    .find((name, index) => bottle === name || bottle === index);
}

function steps(document: JsonObject): Use[] {
  return Object.keys(objectAt(document, 'protocols')).flatMap((protocol) =>
    listAt(document, 'protocols', protocol).map((action, step) => {
      const [at, { bottle: written, line: given }] = [['protocols', protocol, step], fieldsGiven(action)];
      const bottleAt = [...at, ...(valueAt(action, ['bottle']) === undefined ? ['payload'] : []), 'bottle'];
      const line = typeof given === 'number' ? Object.keys(objectAt(document, 'lines')).sort()[given] : given;
      return { at, bottle: bottleOf(document, action), bottleAt, byIndex: typeof written === 'number', line };
    }),
  );
}

function byName(document: JsonObject): Edit[] {
  return steps(document).flatMap(({ bottleAt, bottle, byIndex }) =>
    byIndex && bottle ? [{ at: bottleAt, value: bottle }] : [],
  );
}

function linesFrom(document: JsonObject, name: string): string[] {
  const lines = objectAt(document, 'lines');
  return Object.keys(lines).filter((line) => valueAt(lines, [line, 'from']) === `shelf.${name}`);
}

/** The steps of protocols that draw from a bottle. */
export function stepsUsing(document: JsonObject, name: string): JsonPath[] {
  const lines: readonly unknown[] = linesFrom(document, name);
  return steps(document).flatMap(({ at, bottle, line }) => (bottle === name || lines.includes(line) ? [at] : []));
}

export function addBottle(document: JsonObject, name: string, label: JsonObject): Edit[] {
  return [...byName(document), { at: labelAt(name), value: label }];
}

/** A pure substance goes on being what it was. */
export function renameBottle(document: JsonObject, from: string, to: string): Edit[] {
  const named = [labelAt(from), contentsAt(from)].some((at) => valueAt(document, [...at, 'solvent']) !== undefined);
  const holder = isUnknown(document, from) ? contentsAt(from) : labelAt(from);
  return [
    ...byName(document),
    ...(named ? [] : [{ at: [...holder, 'solvent'], value: from }]),
    { at: labelAt(from), rename: to },
    { at: contentsAt(from), rename: to },
    { at: ['layout', bottleKey(from)], rename: bottleKey(to) },
    ...linesFrom(document, from).map((line) => ({ at: ['lines', line, 'from'], value: `shelf.${to}` })),
    ...steps(document).flatMap(({ bottleAt, bottle }) => (bottle === from ? [{ at: bottleAt, value: to }] : [])),
  ];
}

/** It takes its laws, its lines and the steps that draw from it. */
export function removeBottle(document: JsonObject, name: string): Edit[] {
  const lines = linesFrom(document, name).map((line) => ['lines', line]);
  const gone = [
    ...stepsUsing(document, name).toReversed(),
    ...lines,
    contentsAt(name),
    labelAt(name),
    ['layout', bottleKey(name)],
  ];
  return [...byName(document), ...gone.map((at) => ({ at }))];
}

/** Moves what the label says into the laws, and leaves the label blank. */
export function hideContents(document: JsonObject, name: string): Edit[] {
  return [
    ...Object.entries(contentsOf(document, name)).map(([key, value]) => ({ at: [...contentsAt(name), key], value })),
    { at: labelAt(name), value: {} },
  ];
}

/** Puts what the bottle really holds on its label. */
export function showContents(document: JsonObject, name: string): Edit[] {
  const { solvent: _, solutes: __, ...others } = objectAt(document, ...contentsAt(name));
  return [
    { at: labelAt(name), value: contentsOf(document, name) },
    { at: contentsAt(name), value: Object.keys(others).length > 0 ? others : undefined },
  ];
}
