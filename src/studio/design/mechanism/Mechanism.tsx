import { Maximize2 } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { carriesFiles } from '../../ui/files.tsx';
import { Button, FileButton } from '../../ui/index.ts';
import type { Schema } from '../schema.ts';
import { KineticsPlot } from './KineticsPlot.tsx';
import './mechanism.css';
import { MechanismTable } from './Tables.tsx';
import { useMechanismImport } from './use-import.ts';

export default function Mechanism({ schema }: { readonly schema: Schema }): ReactNode {
  const [enlarged, setEnlarged] = useState(false);
  const importMechanism = useMechanismImport();
  const onFiles = ([file]: Iterable<File>): void => importMechanism(file.name, file);
  const onDrag = (event: DragEvent): void => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles(event.dataTransfer.files);
  };
  const editor = (
    <div className="mechanism" data-enlarged={enlarged} data-shares-undo>
      <KineticsPlot />
      <div className="stack">
        <MechanismTable table="reactions" schema={schema} />
        <MechanismTable table="species" schema={schema} />
      </div>
    </div>
  );
  return (
    <section className="stack" aria-label="Mechanism" onDragOver={onDrag} onDrop={onDrag}>
      <div className="row">
        <h4 className="grow">Mechanism</h4>
        <FileButton onFiles={onFiles} title="Choose a mechanism file, or drop one here">
          Use a file
        </FileButton>
        <Button icon={Maximize2} onClick={() => setEnlarged(true)}>
          Enlarge
        </Button>
      </div>
      {!enlarged && editor}
      <Dialog
        wide
        open={enlarged}
        onClose={() => setEnlarged(false)}
        title="Mechanism"
        description="Private laws. Drop a mechanism file here to use it."
      >
        {editor}
      </Dialog>
    </section>
  );
}
