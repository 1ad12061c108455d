import { type ReactNode, useState } from 'react';

interface FoldProps {
  readonly title: string;
  readonly badge?: ReactNode;
  readonly open?: boolean;
  readonly children: ReactNode;
}

/** A disclosure whose content is built only while it is open. */
export function Fold({ title, badge, open = false, children }: FoldProps): ReactNode {
  const [shown, setShown] = useState(open);
  return (
    <details
      className="fold"
      aria-label={title}
      open={shown}
      onToggle={(event) => event.target === event.currentTarget && setShown(event.currentTarget.open)}
    >
      <summary>
        {title}
        {badge}
      </summary>
      {shown && <div className="stack">{children}</div>}
    </details>
  );
}
