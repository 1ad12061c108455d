import { memo, type ReactNode, useState } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import { inWords } from '../../contract/words.ts';
import type { StepMark } from '../../worker/bench.ts';
import { useDesk, useLooks } from '../run/desk.ts';
import { Select } from '../ui/index.ts';
import { MenuPopup } from '../ui/MenuPopup.tsx';
import { useSteadyHandler } from '../ui/use-steady-handler.ts';
import { filledIn, lastOpenStep, operationsOn, type Part } from './offers.ts';
import { SheetFrame } from './SheetFrame.tsx';
import { type RunAt, usePlant } from './use-plant.ts';

interface RunSheetProps extends RunAt {
  readonly card: TaskCard;
  readonly vessel: string | undefined;
  readonly marks: readonly StepMark[];
  /** Absent while the cursor must stay where it is. */
  readonly onStep: ((step: number) => void) | undefined;
}

/** Its first quantity, or else its button, so that Enter submits. */
function focusForm(): void {
  const control = document.querySelector<HTMLElement>('.next-action :is(input[inputmode], [type=submit])');
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}

const ChartsOf = memo(function ChartsOf({
  card,
  vessel,
}: {
  readonly card: TaskCard;
  readonly vessel: string;
}): ReactNode {
  return (
    <Select
      label="Charts of"
      inline
      live
      value={vessel}
      options={(card.plant?.vessels ?? []).map(({ name }) => ({ value: name, label: name }))}
      onChange={(name) => useDesk.setState({ vessel: name })}
    />
  );
});

/** The flowsheet of the Run screen, whose vessels and lines offer their operations. */
export function RunSheet({ card, vessel, marks, onStep, ...at }: RunSheetProps): ReactNode {
  const view = usePlant(at);
  const [picked, setPicked] = useState<{ readonly part: Part; readonly element: SVGGElement } | null>(null);
  const pick = useSteadyHandler((part: Part, element: SVGGElement): void => {
    if (part.field === 'vessel') useDesk.setState({ vessel: part.name });
    setPicked(picked?.element === element || operationsOn(card, part).length === 0 ? null : { part, element });
  });
  if (!view) return <div className="sheet-frame" />;

  const offers = (part: Part): Parameters<typeof MenuPopup>[0]['items'] =>
    operationsOn(card, part).map(({ name }) => ({
      label: inWords(name),
      onSelect(): void {
        useDesk.setState(({ draft }) => ({ draft: filledIn(draft, name, part, view), editing: null }));
        useLooks.setState({ protocolShown: true });
        if (name !== 'measure' || marks[at.step - 1]?.status === 'final_assay') onStep?.(lastOpenStep(marks, at.step));
        requestAnimationFrame(focusForm);
      },
    }));

  return (
    <>
      <SheetFrame view={view} chosen={view.truth ? vessel : undefined} onPick={pick}>
        {view.truth && vessel !== undefined && view.plant.vessels.length > 1 && (
          <ChartsOf card={card} vessel={vessel} />
        )}
      </SheetFrame>
      {picked && <MenuPopup button={picked.element} items={offers(picked.part)} onClose={() => setPicked(null)} />}
    </>
  );
}
