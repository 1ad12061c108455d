// Actions, documents and records know things by name and index, so no two kinds may claim the same.
import type { Json } from '../../contract/json.ts';
import type { Edition } from '../editions/edition.ts';
import type { ComponentKind } from '../model/kind.ts';
import { LINE_OPERATIONS } from '../model/line-operations.ts';
import { allInstruments } from './surface.ts';

/** The operations of a kind, and those that every world has, differ with a shelf. */
const DIALECTS: readonly Json[] = [{}, { shelf: {} }];

const checked = new WeakMap<readonly ComponentKind[], Set<Edition>>();

function claimsOf(kind: ComponentKind): string[] {
  const ofOperations = kind.operations.flatMap(({ name, index, fields, aliases = {} }) => [
    `the operation "${name}"`,
    ...(index === undefined ? [] : [`the operation index ${index}`]),
    ...[...Object.keys(fields), ...Object.keys(aliases)].map((field) => `the field or alias "${field}" of ${name}`),
  ]);
  const ofInstruments = allInstruments([kind]).flatMap(({ name, index }) => [
    `the instrument "${name}"`,
    `the instrument index ${index}`,
  ]);
  return [`the name "${kind.name}"`, ...ofOperations, ...ofInstruments];
}

function checkClaims(kinds: readonly ComponentKind[]): void {
  const owners = new Map(LINE_OPERATIONS.map((name) => [`the operation "${name}"`, 'every plant']));
  for (const kind of kinds) {
    for (const claim of claimsOf(kind)) {
      const owner = owners.get(claim);
      if (owner)
        throw new Error(
          `The kind ${kind.name} cannot be registered: it declares ${claim}, which ${owner} already has.`,
        );
      owners.set(claim, kind.name);
    }
  }
}

/** The kinds of a registry as a document has them. A clash among them is a programmer's fault, so it throws. */
export function registered(edition: Edition, document: Json, registry = edition.registry): readonly ComponentKind[] {
  const editions = checked.get(registry) ?? new Set();
  if (!editions.has(edition)) {
    for (const dialect of DIALECTS) checkClaims([...edition.implied(dialect), ...edition.kinds(registry, dialect)]);
    checked.set(registry, editions.add(edition));
  }
  return edition.kinds(registry, document);
}
