// What the palette, the forms, the JSON Schema and the reference tables derive from the kinds' declarations.

import * as z from 'zod';
import type { OperationCard } from '../../contract/action.ts';
import { type JsonObject, valueAt, withValueAt } from '../../contract/json.ts';
import { KINDS } from '../components/registry.ts';
import type { Edition, Part } from '../editions/edition.ts';
import { EDITIONS, editionOf, NEWEST_EDITION } from '../editions/registry.ts';
import type { ComponentKind, InputPort, PortType } from '../model/kind.ts';
import { LINE_OPERATIONS } from '../model/line-operations.ts';
import { operationCard } from './card.ts';
import { DERIVED_METRICS } from './evaluation.ts';
import { FAMILY_SECTIONS } from './family-sections.ts';
import { coveredSchema, formSchema, withNothingRequired, withSpellings } from './form-schema.ts';
import { asksSchema, assayVessel, capacity, lineSchema, linesSchema, vesselsSchema } from './plant-sections.ts';
import { registered } from './registration.ts';
import { componentSchema, documentSchema, instanceLaws, resourceCardSchema, taskSchema } from './sections.ts';
import { allInstruments } from './surface.ts';
import { inputOf, outputOf } from './wiring.ts';

export interface KindCard {
  readonly name: string;
  readonly label: string;
  readonly summary: string;
  readonly inputs: readonly InputPort[];
  readonly output: PortType | null;
  /** Where a line may start, in a vessel that has it. */
  readonly outlets: readonly { readonly name: string; readonly summary: string }[];
  /** JSON Schemas, whose numbers and ranges carry a `unit`. */
  readonly parameters: JsonObject;
  readonly laws: JsonObject;
  readonly operations: readonly OperationCard[];
  readonly channels: readonly { readonly name: string; readonly meaning: string }[];
}

/** The kinds as a document has them. That follows from its edition, and from whether it has a shelf. */
export interface Dialect {
  readonly edition: Edition;
  readonly kinds: readonly ComponentKind[];
  readonly implied: readonly ComponentKind[];
}

export function dialectOf(document: JsonObject, registry?: readonly ComponentKind[]): Dialect {
  const edition = editionOf(document.schema_version) ?? NEWEST_EDITION;
  return { edition, kinds: registered(edition, document, registry), implied: edition.implied(document) };
}

function partSchema(edition: Edition, kind: ComponentKind, part: Part, defaults = false): JsonObject {
  const schema = coveredSchema(formSchema(kind[part], { defaults }), (value) =>
    edition.covered(part, kind.name, value),
  );
  return part === 'laws' && kind.complete ? withNothingRequired(schema) : schema;
}

export function kindCard(kind: ComponentKind, edition = NEWEST_EDITION): KindCard {
  const { name, label, summary, inputs, output } = kind;
  return {
    name,
    label,
    summary,
    inputs,
    output,
    outlets: (kind.outlets ?? []).map((outlet) => ({ name: outlet.name, summary: outlet.summary })),
    parameters: partSchema(edition, kind, 'parameters'),
    laws: partSchema(edition, kind, 'laws', true),
    operations: kind.operations.map((operation) => operationCard({ ...operation, operation, owner: name })),
    channels: (kind.channels ?? []).map((channel) => ({ name: channel.name, meaning: channel.meaning })),
  };
}

export function catalogue(kinds: readonly ComponentKind[] = KINDS, edition = NEWEST_EDITION): KindCard[] {
  return kinds.map((kind) => kindCard(kind, edition));
}

/** `more` takes the names that a world itself adds. */
function names(values: readonly string[], about: string, more?: z.ZodType): z.ZodType {
  const known = z.enum([...new Set(values)]);
  return z
    .array(more ? z.union([known, more]) : known)
    .meta({ description: about })
    .optional();
}

function taskOf({ edition, kinds, implied }: Dialect): z.ZodType {
  const all = [...implied, ...kinds];
  const channels = kinds.flatMap((kind) => kind.channels?.map(({ name }) => name) ?? []);
  const evaluation = taskSchema.shape.evaluation
    .unwrap()
    .unwrap()
    .extend({
      ...(edition.hasPlants && { asks: asksSchema.nullish() }),
      metrics: names(
        [...Object.keys(edition.ledgerChannels), ...channels, ...DERIVED_METRICS],
        'What is reported. The metrics also choose the score',
        kinds.some(({ addedChannels }) => addedChannels) ? z.string() : undefined,
      ),
    });
  const ofLines = edition.hasPlants ? LINE_OPERATIONS : [];
  return taskSchema.extend({
    ...(edition.hasPlants && { assay_vessel: assayVessel }),
    operations: names(
      [...all.flatMap((kind) => kind.operations.map(({ name }) => name)), ...ofLines],
      'Left out: all that the components give',
    ),
    instruments: names(
      allInstruments(kinds).map(({ name }) => name),
      'Left out: all that the components give',
    ),
    evaluation: (edition.scoreFormulas ? evaluation : evaluation.omit({ score: true })).optional(),
  });
}

/** The JSON Schema of the world files of one dialect. The compiler checks more than a schema can say. */
export function dialectSchema(dialect: Dialect): JsonObject {
  const { edition, kinds, implied } = dialect;
  const part = (kind: ComponentKind, which: Part): z.ZodType =>
    z
      .unknown()
      .meta(partSchema(edition, kind, which))
      .optional();
  const components = kinds.map((kind) =>
    componentSchema.extend({
      kind: z.literal(kind.name).meta({ description: kind.summary }),
      parameters: part(kind, 'parameters'),
    }),
  );
  const vessel = {
    components: z.array(z.union(components)),
    connections: z
      .array(
        z.strictObject({
          from: z.enum(kinds.filter(({ output }) => output).map(outputOf)),
          to: z.enum(kinds.flatMap((kind) => kind.inputs.map((port) => inputOf(kind, port)))),
        }),
      )
      .meta({ description: 'Wires from outputs to inputs. Left out: the default wiring' })
      .optional(),
  };
  const inPlant = z.strictObject({ ...vessel, capacity_L: capacity }).partial();
  const plant = {
    ...inPlant.shape,
    vessels: vesselsSchema(inPlant).optional(),
    lines: linesSchema(lineSchema).optional(),
    ...FAMILY_SECTIONS,
  };
  const sections = Object.fromEntries([...implied, ...kinds].map((kind) => [kind.name, part(kind, 'laws')]));
  const ofVessels = z
    .record(z.string(), z.strictObject(sections))
    .meta({ description: 'Laws of one vessel, by vessel and then by component. They lie over the shared ones' });
  const schema = documentSchema.extend({
    ...Object.fromEntries(implied.flatMap((kind) => (kind.topLevel ? [[kind.name, part(kind, 'parameters')]] : []))),
    ...(edition.hasPlants ? plant : vessel),
    task: taskOf(dialect),
    laws: z
      .strictObject({
        instance: instanceLaws,
        ...sections,
        ...(edition.hasPlants && { vessels: ofVessels.optional() }),
      })
      .meta({ description: 'The private laws, by component. No agent sees them' })
      .optional(),
    resource_card: resourceCardSchema.optional(),
  });
  return JSON.parse(JSON.stringify(withSpellings(formSchema(schema))));
}

/** The JSON Schema of any world file: that of one edition, with a shelf or without. */
export function worldJsonSchema(registry?: readonly ComponentKind[]): JsonObject {
  const forms = EDITIONS.flatMap(({ version, reads }) => {
    const [plain, shelved] = [{} as JsonObject, { shelf: {} }].map((more) => {
      const schema = dialectSchema(dialectOf({ schema_version: version, ...more }, registry));
      return withValueAt(schema, ['properties', 'schema_version', 'enum'], [...reads]) as JsonObject;
    });
    const required = [shelved.required, 'shelf'].flat();
    return valueAt(shelved, ['properties', 'shelf']) ? [plain, { ...shelved, required }] : [plain];
  });
  // A reference in any of the forms is resolved at the root.
  const { properties, definitions } = formSchema(documentSchema);
  const head = { $schema: 'http://json-schema.org/draft-07/schema#', title: 'ChemWorld Studio world' };
  return { ...head, type: 'object', properties, definitions, anyOf: forms };
}
