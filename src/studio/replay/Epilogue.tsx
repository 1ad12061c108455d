import { Fragment, type ReactNode } from 'react';
import type { EpilogueView } from '../../worker/replay-epilogue.ts';

/** What the closing line of a sealed run holds. */
export function Epilogue({ parts }: { readonly parts: EpilogueView }): ReactNode {
  return parts.map(({ title, facts }) => (
    <section key={title} className="stack replay-part" aria-label={title}>
      <h3 className="section-title">{title}</h3>
      <dl className="facts">
        {facts.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd className="replay-words">{value}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  ));
}
