export const SCREENS = ['design', 'run', 'fork', 'replay', 'agents', 'qualify', 'learn'] as const;
export type Screen = (typeof SCREENS)[number];

export const STUDENT_SCREENS: readonly Screen[] = ['run', 'learn'];

/** The part of an address's fragment that says what to look at. A share link adds its content to it. */
export interface View {
  readonly screen: Screen;
  readonly step: number | null;
  readonly student: boolean;
}

export function readView(fragment: string): View {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const student = fields.get('student') === '1';
  const step = fields.get('step') ?? '';
  return {
    screen: (student ? STUDENT_SCREENS : SCREENS).find((screen) => screen === fields.get('screen')) ?? 'run',
    step: /^\d{1,9}$/.test(step) ? Number(step) : null,
    student,
  };
}

export function writeView({ screen, step, student }: View): string {
  return `#screen=${screen}${step === null ? '' : `&step=${step}`}${student ? '&student=1' : ''}`;
}

export function carriesContent(fragment: string): boolean {
  return /[#&](v|data)=/.test(fragment);
}
