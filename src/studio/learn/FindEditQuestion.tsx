import { Crosshair } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import type { ComparedStep, Side } from '../../worker/lessons.ts';
import { useFlags } from '../app/flags.ts';
import { describeAction } from '../run/action-words.ts';
import { shownMillimoles } from '../run/charges.ts';
import { type Flag, Timeline } from '../timeline/Timeline.tsx';
import { Button, Empty, formatNumber, Pane, Split, STATUS_WORDS } from '../ui/index.ts';
import { QuestionPane } from './QuestionPane.tsx';
import type { QuestionProps } from './question.ts';

type Row = readonly [name: string, read: (side: Side) => number | string];

const DIGITS = 7;
const HASH_DIGITS = 10;

const RECEIPT: readonly Row[] = [
  ['Outcome', (side) => STATUS_WORDS[side.status]],
  ['State hash', (side) => side.hash.slice(0, HASH_DIGITS)],
  ['Time, s', (side) => side.time_s],
];

function stateRows({ batch_mol }: Side): Row[] {
  return [
    ['Temperature, K', (side) => side.temperature_K],
    ['Liquid, mL', (side) => 1000 * side.volume_L],
    ...Object.keys(batch_mol).map((id): Row => [`${id}, mmol`, (side) => shownMillimoles(side.batch_mol[id])]),
  ];
}

function shown(value: number | string): string {
  return typeof value === 'string' ? value : formatNumber(value, DIGITS);
}

interface SidesProps {
  readonly step: number;
  readonly compared: ComparedStep;
  readonly card: TaskCard;
}

function Sides({ step, compared: { action, recorded, replayed }, card }: SidesProps): ReactNode {
  const student = useFlags((flags) => flags.student);
  const { name, values } = describeAction(action, card);
  return (
    <table className="table sides">
      <caption>
        Step {step}: {name} <span className="muted">{values}</span>
      </caption>
      <thead>
        <tr>
          <th>After this step</th>
          <th className="number">In the record</th>
          <th className="number">On replay</th>
          <th className="number">
            <span>Compared</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {[...RECEIPT, ...(student ? [] : stateRows(recorded))].map(([label, read]) => {
          const [was, is] = [read(recorded), replayed ? read(replayed) : '–'];
          return (
            <tr key={label} data-differs={was !== is}>
              <th scope="row">{label}</th>
              <td className="number">{shown(was)}</td>
              <td className="number">{shown(is)}</td>
              <td className="number">{was === is ? '= same' : '≠ differs'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function FindEditQuestion({ turn, sitting: { card }, onAnswer, onward }: QuestionProps<'find_edit'>): ReactNode {
  const { steps, differing, verdict } = turn;
  const [cursor, setCursor] = useState<number | null>(null);
  const step = cursor ?? differing[0] ?? steps.length;
  const marks = useMemo(
    () =>
      steps.map(({ action, recorded }) => ({
        status: recorded.status,
        label: describeAction(action, card).name,
        time_s: recorded.elapsed_s,
      })),
    [steps, card],
  );
  const flags = useMemo(
    () => differing.slice(0, 1).map((first): Flag => ({ step: first, kind: 'mismatch', label: 'First difference' })),
    [differing],
  );
  function accuse(): void {
    onAnswer({ picked: [String(step)] });
    setCursor(null);
  }
  return (
    <>
      <Split sizes={[38, 62]}>
        <QuestionPane turn={turn} onward={onward}>
          {!verdict && (
            <div className="row">
              <Button variant="primary" icon={Crosshair} disabled={step === 0} onClick={accuse}>
                {step === 0 ? 'Move to a step' : `Step ${step} was edited`}
              </Button>
            </div>
          )}
        </QuestionPane>
        <Pane title="The record against its replay">
          {step === 0 ? (
            <Empty title="Before the first action">Both start from the same world and seed.</Empty>
          ) : (
            <Sides step={step} compared={steps[step - 1]} card={card} />
          )}
        </Pane>
      </Split>
      <Timeline marks={marks} flags={flags} step={step} onStep={setCursor} />
    </>
  );
}
