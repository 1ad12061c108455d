import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../contract/words.ts';
import type { Problem } from './model.ts';

export function ProblemBadge({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  const severe = problems.some(({ severity }) => severity === 'error');
  const Icon = severe ? CircleAlert : TriangleAlert;
  return (
    <span
      className="badge"
      data-tone={severe ? 'danger' : 'warn'}
      role="img"
      aria-label={counted(problems.length, 'problem')}
      title={problems.map(({ message }) => message).join('\n')}
    >
      <Icon aria-hidden />
      {problems.length}
    </span>
  );
}
