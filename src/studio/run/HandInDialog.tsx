import { Download } from 'lucide-react';
import { type FormEvent, type ReactNode, useId } from 'react';
import type { RunSpec } from '../../worker/bench.ts';
import { StudentName, studentName } from '../learn/StudentName.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Button, download, fileStem } from '../ui/index.ts';
import { withTrajectory } from './with-trajectory.ts';

interface HandInDialogProps {
  readonly spec: RunSpec;
  readonly runName: string;
  readonly onClose: () => void;
}

export default function HandInDialog({ spec, runName, onClose }: HandInDialogProps): ReactNode {
  const form = useId();
  async function handIn(event: FormEvent): Promise<void> {
    event.preventDefault();
    onClose();
    const name = studentName();
    const options = { ...spec.options, agent: name || null };
    const fileName = `${fileStem(`${name} ${runName}`)}.jsonl`;
    await withTrajectory({ ...spec, options }, 'whole', ({ file }) => download(fileName, file));
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title="Download the trajectory"
      description="This is the file to hand in. Your name goes into it."
      footer={
        <Button type="submit" form={form} variant="primary" icon={Download}>
          Download my run
        </Button>
      }
    >
      <form id={form} onSubmit={handIn}>
        <StudentName />
      </form>
    </Dialog>
  );
}
