import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Busy, Button, download, fileStem, Notice, type Tone } from '../ui/index.ts';

function Caveats({
  tone,
  title,
  lines,
}: {
  readonly tone: Tone;
  readonly title: string;
  readonly lines: readonly string[];
}): ReactNode {
  return (
    lines.length > 0 && (
      <Notice tone={tone}>
        <strong>{title}</strong>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Notice>
    )
  );
}

export default function PeerExportDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { text, name } = useDocument();
  const {
    value: made,
    busy,
    error,
  } = useWorkerQuery(async () => kernel.files.peerComposition(await kernel.files.named(text, name)), [text, name]);
  const file = made?.ok ? made.value : undefined;
  return (
    <Dialog
      open
      onClose={onClose}
      title="Export for the Python package"
      description="A composition file holds the public side of a world. The package runs it on chemistry of its own."
      footer={
        <Button
          variant="primary"
          icon={Download}
          disabled={!file}
          onClick={() => file && download(`${fileStem(name)}.composition.json`, file.text)}
        >
          Download
        </Button>
      }
    >
      <div className="stack">
        {busy && <Busy />}
        {(error || made?.ok === false) && <Notice tone="danger">{made?.ok === false ? made.reason : error}</Notice>}
        {file && <Caveats tone="warn" title="This export drops" lines={file.dropped} />}
        {file && <Caveats tone="danger" title="The package will refuse" lines={file.refused} />}
        {file && file.dropped.length + file.refused.length === 0 && <Notice tone="ok">Nothing is dropped.</Notice>}
      </div>
    </Dialog>
  );
}
