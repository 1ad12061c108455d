import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Pane, Split } from '../ui/index.ts';
import { Choices } from './Choices.tsx';
import { ExperimentCard } from './ExperimentCard.tsx';
import { ProtocolEditor } from './ProtocolEditor.tsx';
import { QuestionPane } from './QuestionPane.tsx';
import type { QuestionProps } from './question.ts';
import { useScratch } from './use-scratch.ts';

const RELATIVES = [
  { id: 'parent', label: 'The parent' },
  { id: 'child', label: 'The child' },
];
const EXPECTATIONS = [
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
];

export function IdentifyQuestion({
  turn,
  sitting: { card },
  sheet,
  onAnswer,
  onward,
}: QuestionProps<'identify'>): ReactNode {
  const { question, answer, results, truth, verdict, tellingGap } = turn;
  const [protocol, setProtocol] = useScratch(sheet, 'protocol', results.at(-1)?.protocol ?? question.protocol);
  const [expected, setExpected] = useScratch<readonly string[]>(sheet, 'expected', []);
  const [ticked, setPicked] = useScratch<readonly string[]>(sheet, 'picked', []);
  const picked = answer.picked ?? ticked;
  const left = question.experiments - results.length;

  function experiment(): void {
    onAnswer({ trials: [...(answer.trials ?? []), { protocol, expectsToTell: expected[0] === 'yes' }] });
    setExpected([]);
  }

  return (
    <Split sizes={[36, 33, 31]}>
      <QuestionPane turn={turn} onward={onward}>
        <Choices
          prompt="Which is your unknown?"
          choices={RELATIVES}
          picked={picked}
          onPick={setPicked}
          truth={truth && [truth]}
        />
        {!verdict && (
          <div className="row wrap">
            <Button disabled={picked.length === 0 || results.length === 0} onClick={() => onAnswer({ picked })}>
              Give my verdict
            </Button>
            {results.length === 0 && <span className="muted">Run an experiment first.</span>}
          </div>
        )}
      </QuestionPane>
      <Pane title="Design an experiment" flush>
        <div className="question designing">
          <p className="muted">Choose a step to change it.</p>
          <ProtocolEditor card={card} protocol={protocol} onChange={setProtocol} />
        </div>
        {!verdict && (
          <div className="question-foot expectation">
            <Choices
              prompt="Will it tell the two apart?"
              choices={EXPECTATIONS}
              picked={expected}
              onPick={setExpected}
            />
            <div className="row wrap">
              <Button variant="primary" icon={Play} disabled={left === 0 || expected.length === 0} onClick={experiment}>
                Run the experiment
              </Button>
              <span className="muted">{left} left</span>
            </div>
          </div>
        )}
      </Pane>
      <Pane title="Evidence">
        <div className="experiments" aria-label="Experiments" role="log">
          {results
            .map((experiment, index) => ({ experiment, number: index + 1 }))
            .reverse()
            .map(({ experiment, number }) => (
              <ExperimentCard key={number} number={number} experiment={experiment} channel={question.channel} />
            ))}
        </div>
        <p className="muted">
          A band shows what a world would read, give or take two deviations of noise. The line is your unknown. Bands
          that are {tellingGap} deviations apart no longer overlap.
        </p>
      </Pane>
    </Split>
  );
}
