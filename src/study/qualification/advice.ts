// Says a failure in the author's terms: what in the world to change. A receipt's own words are for whoever runs it.
import { type Json, valueAt } from '../../contract/json.ts';
import type { StepRecord } from '../../formats/record.ts';
import { keysOf } from '../../kernel/compiler/schema-walk.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import type { Run } from '../run.ts';
import { causeOf } from './unit.ts';
import type { Fault } from './verdict.ts';

type Advice = Required<Pick<Fault, 'title' | 'advice'>> & Partial<Pick<Fault, 'message'>>;

const ANY_RANGE = [0, 1] as const;

const OF_THE_MODEL =
  'No setting should cause this. Look for an extreme value among the laws. If there is none, the fault is the simulator’s: the JSON report holds the case.';

/** The parameter with which an author bounds each field, by keys such as `heat.duration_s`, whether it is given or not. */
export function rangeParameters({ stages }: CompiledWorld): Record<string, string> {
  const entries = stages.flatMap(({ kind, parameters }) =>
    keysOf(kind.parameters, {})
      .filter((name) => name.includes('_range'))
      .flatMap((name) =>
        Object.entries(kind.narrows?.({ ...(parameters as object), [name]: ANY_RANGE }) ?? {})
          .filter(([, range]) => range === ANY_RANGE)
          .map(([field]) => [field, `${name} of ${kind.name}`]),
      ),
  );
  return Object.fromEntries(entries);
}

interface Rating {
  readonly name: string;
  readonly value: Json | undefined;
  readonly byDefault: Json | undefined;
}

/** The parameter that sets the limit of a check, if one does. */
function ratingOf({ stages }: CompiledWorld, check: string | undefined): Rating | undefined {
  for (const { kind, parameters } of stages) {
    const key = kind.invariants?.find(({ name }) => name === check)?.rating;
    if (!key) continue;
    const [value, byDefault] = [parameters, kind.parameters.parse({})].map((all) => valueAt(all as Json, [key]));
    return { name: `${key} of ${kind.name}`, value, byDefault };
  }
  return undefined;
}

/** The parameters that bound the operations of this operation's component. */
function rangesNear(world: CompiledWorld, operation: string | null): string {
  const { operations } = world.card;
  const owner = operations.find(({ name }) => name === operation)?.component;
  const near = Object.entries(rangeParameters(world)).filter(([field]) =>
    operations.some(({ name, component }) => component === owner && field.startsWith(`${name}.`)),
  );
  const names = [...new Set(near.map(([, name]) => name.replace(` of ${owner}`, '')))];
  return names.length > 0 ? `${names.join(' or ')} of ${owner}` : '';
}

function adviceOnStop(world: CompiledWorld, { environment_outcome: outcome }: StepRecord): Advice | undefined {
  const { operation, receipt, detail } = outcome;
  const ranges = rangesNear(world, operation);
  const orNarrow = ranges ? `, or narrow ${ranges}` : '';
  const rating = ratingOf(world, receipt.stopped_by?.check);
  if (rating) {
    return {
      title: `${operation} exceeds a rating of the vessel`,
      message: `${operation} rolled back. ${detail}`,
      advice: `Raise ${rating.name}, which is ${rating.value}${orNarrow}.`,
    };
  }
  switch (receipt.stopped_by?.gate) {
    case 'preflight':
      return {
        title: `The contract does not admit ${operation}`,
        advice: `No value that was tried makes this step fit those before it. Change ${ranges || 'the ranges of those steps'}, or the initial charge, so that one does.`,
      };
    case 'preconditions':
      return {
        title: `${operation} comes before what it needs`,
        advice: 'Expose the step that it needs in task.operations, or check the wiring and the initial charge.',
      };
    case 'candidate':
      return {
        title: `The model cannot carry out ${operation}`,
        advice: `Look for an extreme value among the laws that act in this step${orNarrow}.`,
      };
    default:
      return undefined;
  }
}

/** A case's first fault, with a title and what to change. */
export function advised(fault: Fault, run: Run | undefined): Fault {
  const stopped = fault.cause && fault.step ? run?.records[fault.step - 1] : undefined;
  const advice = run && stopped && adviceOnStop(run.world, stopped);
  if (advice) return { ...fault, ...advice };
  const title = `The check of ${fault.cause ?? fault.check} fails`;
  const named = 'If that is the name of a species or the noise key, choose one that no reply uses as a word.';
  return { ...fault, title, advice: fault.check === 'privacy' ? named : OF_THE_MODEL };
}

/** Where a saved protocol runs into a rating that the author has lowered, by cause. Only the author knows if it should. */
export function intendedIn(protocol: string, { world, records }: Run): [cause: string, words: string][] {
  return records.flatMap((record): [string, string][] => {
    const rating = ratingOf(world, record.environment_outcome.receipt.stopped_by?.check);
    if (!rating || !(Number(rating.value) < Number(rating.byDefault))) return [];
    const words = `This world lowers ${rating.name}, and its saved protocol “${protocol}” runs into that at step ${record.step}. If the vessel is weak on purpose, these failures are to be expected. If not, that protocol needs the same mend.`;
    return [[causeOf(record), words]];
  });
}
