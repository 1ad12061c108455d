/** A lesson's marks, as a hand-in holds them. */
export interface Marks {
  readonly first_time: number;
  readonly questions: number;
}

/** "3 of 4" */
export function marksInBrief({ first_time, questions }: Marks): string {
  return `${first_time} of ${questions}`;
}

export function marksInWords(marks: Marks): string {
  return `${marksInBrief(marks)} right the first time`;
}
