// The kinds as world 1 has them: its words and defaults, and nothing that a kind has gained since.

import * as z from 'zod';
import { ok } from '../../../contract/result.ts';
import type { ComponentKind } from '../../model/kind.ts';
import type { Effect, Operation } from '../../model/operation.ts';
import { withDefaults } from '../layout.ts';
import { KIND_WORDS } from './card-words.ts';
import { LAWS } from './laws.ts';
import { overDefaultMechanism } from './mechanism.ts';
import { type Declared, EVENTS, OPERATIONS } from './operations.ts';
import { PARAMETERS } from './parameters.ts';
import { unfedSpecies } from './species.ts';
import { INVARIANTS, PRECONDITIONS } from './stop-words.ts';
import { TASK_DEFAULTS } from './tasks.ts';
import { hasMaterial } from './vessel.ts';

function frozen<T>(schema: z.ZodType<T>, complete: (given: unknown) => unknown): z.ZodType<T> {
  return z.preprocess(complete, schema).prefault({});
}

export function section<T>(name: string, schema: z.ZodType<T>): z.ZodType<T> {
  return frozen(schema, (given) => withDefaults(LAWS[name], name === 'reaction' ? overDefaultMechanism(given) : given));
}

/** Those that world 1 has words for, each with those words under `key`. */
function worded<T extends { readonly name: string }>(
  declared: readonly T[] = [],
  key: keyof T,
  texts: Readonly<Record<string, string>> = {},
): T[] {
  return declared.filter(({ name }) => name in texts).map((entry) => ({ ...entry, [key]: texts[entry.name] }));
}

function loweredEffect(effect: Effect): Effect {
  const { events, provides } = effect;
  if (!events && !provides) return effect;
  return Object.assign({}, effect, {
    events: events?.filter((event) => EVENTS.includes(event)),
    provides: provides?.filter((fact) => fact === 'process_measurement' || fact.startsWith('measure:')),
  });
}

/** A field that the operation has gained since is absent from its arguments. */
function loweredOperation({ name, preconditions, refuses, demand, apply }: Operation, declared: Declared): Operation {
  const own = declared.preconditions.flatMap((check) =>
    check === hasMaterial.name ? hasMaterial : preconditions.filter((entry) => entry.name === check),
  );
  return {
    ...declared,
    name,
    preconditions: worded(own, 'reason', PRECONDITIONS),
    refuses,
    demand,
    apply(context, args) {
      const effect = apply(context, args);
      return effect.ok ? ok(loweredEffect(effect.value)) : effect;
    },
  };
}

export function lowered(kind: ComponentKind): ComponentKind {
  const { name, instruments } = kind;
  const words = KIND_WORDS[name];
  return {
    ...kind,
    label: words.label,
    parameters: frozen(kind.parameters, (given) => withDefaults(PARAMETERS[name], given)),
    laws: section(name, kind.laws),
    operations: kind.operations
      .filter((operation) => operation.name in OPERATIONS[name])
      .map((operation) => loweredOperation(operation, OPERATIONS[name][operation.name])),
    channels: worded(kind.channels, 'meaning', words.channels),
    invariants: worded(kind.invariants, 'reason', INVARIANTS),
    instruments: instruments && ((parameters) => worded(instruments(parameters), 'label', words.instruments)),
    species: name === 'phase' ? unfedSpecies : kind.species,
    taskDefaults: TASK_DEFAULTS[name],
  };
}

const registries = new WeakMap<readonly ComponentKind[], readonly ComponentKind[]>();

/** World 1's own kinds come first, so that one which is registered ahead of them changes no default wiring. */
export function loweredRegistry(registry: readonly ComponentKind[]): readonly ComponentKind[] {
  const kinds = registries.get(registry) ?? [
    ...Object.keys(KIND_WORDS).flatMap((own) => registry.filter(({ name }) => name === own).map(lowered)),
    ...registry.filter(({ name }) => !(name in KIND_WORDS)),
  ];
  registries.set(registry, kinds);
  return kinds;
}
