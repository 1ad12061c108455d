import { Eye, Lock } from 'lucide-react';
import type { ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  /** It holds laws, which no agent is told. */
  readonly secret?: boolean;
  readonly children: ReactNode;
}

export function Section({ title, secret = false, children }: SectionProps): ReactNode {
  const Icon = secret ? Lock : Eye;
  return (
    <section className="inspector-section stack" aria-label={title} data-tone={secret ? 'private' : 'info'}>
      <header className="row">
        <Icon aria-hidden />
        <h4 className="grow">{title}</h4>
        {secret ? 'Hidden from agents' : 'Agents see this'}
      </header>
      {children}
    </section>
  );
}
