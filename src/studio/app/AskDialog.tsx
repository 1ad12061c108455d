import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { Button } from '../ui/index.ts';
import { type Question, useQuestion } from './ask.ts';

function close(): void {
  useQuestion.setState(null, true);
}

export default function AskDialog({ title, loss, verb, act }: Question): ReactNode {
  function goOn(): void {
    close();
    act();
  }
  return (
    <Dialog
      open
      onClose={close}
      title={title}
      description={loss}
      footer={
        <>
          <Button onClick={close}>Cancel</Button>
          <Button variant="danger" onClick={goOn}>
            {verb}
          </Button>
        </>
      }
    />
  );
}
