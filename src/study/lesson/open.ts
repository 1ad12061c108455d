// A lesson is rehearsed when it is opened, so that its author meets its faults before a class does.
import { type Json, valueAt } from '../../contract/json.ts';
import { ok, type Result } from '../../contract/result.ts';
import { type Fault, readLesson, unknownName } from '../../formats/lesson.ts';
import type { LessonDocument, Question, QuestionOf } from '../../formats/lesson-schema.ts';
import { listLaws } from '../../kernel/compiler/laws.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { Run, runActions } from '../run.ts';
import { drawEdit } from './find-edit.ts';
import { lastReading, type Relatives, relativesOf } from './identify.ts';
import { playAchieve, playPredict } from './on-bench.ts';
import { quantitiesOf } from './quantities.ts';
import type { Course } from './telling.ts';

export interface Lesson extends Omit<LessonDocument, 'world'> {
  readonly world: CompiledWorld;
  /** By question: how its actions fared in the rehearsal, and the two worlds to be told apart. */
  readonly courses: ReadonlyMap<Question, Course>;
  readonly relatives: ReadonlyMap<Question, Relatives>;
}

function fault(message: string, ...at: (string | number)[]): Fault[] {
  return [{ at, message }];
}

function nameFaults(what: string, name: string | undefined, known: readonly string[], ...at: string[]): Fault[] {
  return name === undefined || known.includes(name) ? [] : fault(unknownName(what, name, known), ...at);
}

function goalFaults(world: CompiledWorld, { goal }: QuestionOf<'achieve'>): Fault[] {
  const operations = world.card.operations.map(({ name }) => name);
  const bounded = goal.at_least !== undefined || goal.at_most !== undefined;
  const paired = bounded === (goal.quantity !== undefined);
  return [
    ...nameFaults('operation', goal.operation, operations, 'goal', 'operation'),
    ...nameFaults('quantity', goal.quantity, Object.keys(quantitiesOf(world)), 'goal', 'quantity'),
    ...(paired ? [] : fault('Give a quantity together with at_least or at_most.', 'goal')),
  ];
}

/** Names that the world does not know. */
function wordingFaults(world: CompiledWorld, question: Question): Fault[] {
  if (question.kind === 'achieve') return goalFaults(world, question);
  if ('quantity' in question) {
    return nameFaults('quantity', question.quantity, Object.keys(quantitiesOf(world)), 'quantity');
  }
  if (question.kind !== 'identify') return [];
  const laws = listLaws(world).map(({ path }) => path);
  const channels = world.card.observations.map(({ name }) => name);
  return [
    ...nameFaults('law', question.law, laws, 'law'),
    ...nameFaults('channel', question.channel, channels, 'channel'),
  ];
}

/** A question's action may be wrong on purpose, but one that is off only in case or punctuation is a slip. */
function spellingFaults({ card }: CompiledWorld, action: Json): Fault[] {
  const typed = valueAt(action, ['operation']);
  if (typeof typed !== 'string') return [];
  const plain = typed.normalize('NFKC').toLowerCase().replace(/\W/g, '');
  const slip = plain !== typed && card.operations.some(({ name }) => name === plain);
  return slip ? fault(`Write "${plain}".`, 'action', 'operation') : [];
}

/** The steps that are run for the student, from `start` in the run, may fail but may not be malformed. */
function malformed({ records }: Run, start: number, count: number, key: string): Fault[] {
  return records
    .slice(start, start + count)
    .flatMap(({ environment_outcome: { transaction_status, receipt } }, i) =>
      transaction_status === 'validation_failed' ? fault(`It is rejected. ${receipt.stopped_by?.reason}`, key, i) : [],
    );
}

class Rehearsal {
  readonly courses = new Map<Question, Course>();
  readonly relatives = new Map<Question, Relatives>();

  constructor(private readonly run: Run) {}

  faultsOf(question: Question): Fault[] {
    const start = this.run.records.length;
    const played = this.play(question);
    if (!('before' in question)) return played;
    const slips = [
      ...malformed(this.run, start, question.before.length, 'before'),
      ...spellingFaults(this.run.world, question.action),
    ];
    return [...slips, ...played];
  }

  private play(question: Question): Fault[] {
    const { run } = this;
    const over = fault('The run has ended by now, with its final assay or its budget of attempts.', 'action');
    switch (question.kind) {
      case 'predict': {
        const { setUp, course, verdict } = playPredict(run, question, { actions: [question.action] });
        this.courses.set(question, { setUp, course });
        return verdict ? [] : over;
      }
      case 'achieve': {
        const { setUp, verdict, attempts } = playAchieve(run, question, { actions: question.example });
        this.courses.set(question, { setUp, course: '' });
        const last = attempts.at(-1);
        if (!last) return over;
        return verdict ? [] : fault(`The example does not reach the goal. ${last.note}`, 'example');
      }
      case 'find_edit':
        return drawEdit(runActions(run.world, question.protocol, run.header), [])
          ? []
          : fault('No action here commits with a number that could be edited.', 'protocol');
      case 'identify': {
        const relatives = relativesOf(run.world, question);
        if (!relatives.ok) return fault(relatives.reason, 'value');
        this.relatives.set(question, relatives.value);
        return lastReading(runActions(relatives.value.parent, question.protocol), question.channel)
          ? []
          : fault(`No measurement here commits and reads ${question.channel}.`, 'protocol');
      }
    }
  }
}

export function openLesson(text: string): Result<Lesson> {
  const file = readLesson(text);
  if (!file.ok) return file;
  const { document, world, refuse } = file.value;
  const inQuestions = (faultsOf: (question: Question) => Fault[]): Fault[] =>
    document.questions.flatMap((question, index) =>
      faultsOf(question).map(({ at, message }) => ({ at: ['questions', index, ...at], message })),
    );
  const misnamed = inQuestions((question) => wordingFaults(world, question));
  if (misnamed.length > 0) return refuse(misnamed);
  const rehearsal = new Rehearsal(new Run(world, { seed: document.seed }));
  const faults = inQuestions((question) => rehearsal.faultsOf(question));
  if (faults.length > 0) return refuse(faults);
  return ok({ ...document, world, courses: rehearsal.courses, relatives: rehearsal.relatives });
}
