import type { ReactNode } from 'react';

const MARKED = /(\*\*[^*]+\*\*|`[^`]+`)/;

/** A lesson's words. `**bold**` and backticks are the only markup, and all else stays text. */
export function Prose({ children, className }: { readonly children: string; readonly className?: string }): ReactNode {
  const parts = children.split(MARKED).map((part, index) => {
    const key = `${index}:${part}`;
    if (index % 2 === 0) return part;
    return part.startsWith('`') ? (
      <code key={key}>{part.slice(1, -1)}</code>
    ) : (
      <strong key={key}>{part.slice(2, -2)}</strong>
    );
  });
  return <p className={className ? `prose ${className}` : 'prose'}>{parts}</p>;
}
