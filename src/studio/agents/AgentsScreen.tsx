import { type ReactNode, useMemo } from 'react';
import { useFlags } from '../app/flags.ts';
import { NeedsWorld } from '../document/NeedsWorld.tsx';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Busy, ErrorState } from '../ui/index.ts';
import { Compare } from './Compare.tsx';
import { answered } from './calls.ts';
import { Evaluate } from './evaluate/Evaluate.tsx';
import { useFolderDrop } from './evaluate/folder.ts';
import { openFolder } from './evaluate/jobs.ts';
import { useEvaluate } from './evaluate/store.ts';
import { inForce } from './setup.ts';
import { useAgents } from './store.ts';
import { Watch } from './Watch.tsx';
import './agents.css';

function Agents(): ReactNode {
  const worldText = useDocument((document) => document.text);
  const student = useFlags((flags) => flags.student);
  const choices = useAgents((state) => state.choices);
  const mode = useAgents((state) => state.mode);
  const { value: setting, error } = useWorkerQuery(() => answered(kernel.agents.setting(worldText)), [worldText]);
  const setup = useMemo(
    () => setting && inForce({ ...choices, mode }, setting, student),
    [choices, mode, setting, student],
  );
  if (error) return <ErrorState title="The agents could not start">{error}</ErrorState>;
  if (!setting || !setup) return <Busy label="Reading the task card…" />;
  const Mode = setup.mode === 'watch' ? Watch : Compare;
  return <Mode worldText={worldText} setting={setting} setup={setup} />;
}

export default function AgentsScreen(): ReactNode {
  const opened = useDocument((document) => document.opened);
  const evaluating = useEvaluate((state) => state.showing);
  useFolderDrop(openFolder);
  if (evaluating) return <Evaluate />;
  return (
    <NeedsWorld>
      <Agents key={opened} />
    </NeedsWorld>
  );
}
