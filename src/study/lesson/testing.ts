// For tests: a bundled lesson, and the answers that send its author's own actions.
import { BUNDLED_LESSONS } from '../../formats/lesson-bundled.ts';
import type { Answer } from './answer.ts';
import { type Lesson, openLesson } from './open.ts';

export function lessonOf(id: string, change = (text: string): string => text): Lesson {
  const lesson = openLesson(change(BUNDLED_LESSONS.find((bundled) => bundled.id === id)?.text ?? ''));
  if (!lesson.ok) throw new Error(lesson.reason);
  return lesson.value;
}

export function authored({ questions }: Lesson): Answer[] {
  return questions.map((question) => {
    if (question.kind === 'achieve') return { actions: question.example };
    return question.kind === 'predict' ? { actions: [question.action] } : {};
  });
}
