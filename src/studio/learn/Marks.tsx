import type { ReactNode } from 'react';
import type { Mark, Work } from '../../worker/lessons.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Busy, Notice, Verdict } from '../ui/index.ts';

function remarkOn({ right, firstTime, tries }: Mark): string {
  if (firstTime) return right ? '' : 'right the first time, though not the last';
  return right ? `right on try ${tries}` : '';
}

/** A tick stands for a mark earned: the question was right the first time. */
export function Marks({ text, work }: { readonly text: string; readonly work: Work }): ReactNode {
  const { value, error } = useWorkerQuery(() => kernel.lessons.marks(text, work), [text, work]);
  if (error || value?.ok === false) return <Notice tone="danger">{value?.ok === false ? value.reason : error}</Notice>;
  if (!value) return <Busy label="Marking…" />;
  return (
    <>
      <h3 className="section-title">{value.value.tally}</h3>
      <ol aria-label="Marks">
        {value.value.marks.map((mark, index) => (
          <li key={index} className="row wrap">
            <Verdict passed={mark.firstTime}>{mark.title}</Verdict>
            <span className="muted">{remarkOn(mark)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
