export const SCREENS = ['design', 'run', 'fork', 'replay', 'agents', 'qualify', 'learn'] as const;
export type Screen = (typeof SCREENS)[number];

export const STUDENT_SCREENS: readonly Screen[] = ['run', 'learn'];

/** An open lesson, and its question from 0. */
export interface LessonPlace {
  readonly id: string;
  readonly page: number;
}

/** The part of an address's fragment that says what to look at. A share link adds its content to it. */
export interface View {
  readonly screen: Screen;
  readonly step: number | null;
  readonly student: boolean;
  /** On Learn. Without one, it shows the list. */
  readonly lesson?: LessonPlace;
}

export function readView(fragment: string): View {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const student = fields.get('student') === '1';
  const step = fields.get('step') ?? '';
  const lesson = fields.get('lesson');
  const question = /^[1-9]\d{0,3}$/.exec(fields.get('question') ?? '')?.[0] ?? 1;
  return {
    screen: (student ? STUDENT_SCREENS : SCREENS).find((screen) => screen === fields.get('screen')) ?? 'run',
    step: /^\d{1,9}$/.test(step) ? Number(step) : null,
    student,
    lesson: lesson ? { id: lesson, page: Number(question) - 1 } : undefined,
  };
}

export function writeView({ screen, step, student, lesson }: View): string {
  const place = lesson ? `&lesson=${encodeURIComponent(lesson.id)}&question=${lesson.page + 1}` : '';
  return `#screen=${screen}${place}${step === null ? '' : `&step=${step}`}${student ? '&student=1' : ''}`;
}

export function carriesContent(fragment: string): boolean {
  return /[#&](v|data)=/.test(fragment);
}
