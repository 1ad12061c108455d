import type { ReactNode } from 'react';
import { TextField } from '../ui/index.ts';
import { setStudent, useLearning } from './store.ts';

/** The name that goes on whatever is handed in. It is typed once, and kept. */
export function StudentName(): ReactNode {
  const student = useLearning((learning) => learning.student);
  return <TextField label="Your name, for the lecturer" value={student} onChange={setStudent} maxLength={80} />;
}

export function studentName(): string {
  return useLearning.getState().student.trim();
}
