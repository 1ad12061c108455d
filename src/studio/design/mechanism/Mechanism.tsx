import { ChartScatter, Maximize2 } from 'lucide-react';
import { type ClipboardEvent, type DragEvent, type ReactNode, useState } from 'react';
import { givesRates } from '../../../formats/foreign-kind.ts';
import { looksMeasured } from '../../../formats/looks-measured.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { carriesFiles } from '../../ui/files.tsx';
import { Button, FileButton } from '../../ui/index.ts';
import { takeTable, takeTableFile, useFitting } from '../fit/store.ts';
import { useModel } from '../model.ts';
import type { Schema } from '../schema.ts';
import { SubstanceTable } from '../shelf/SubstanceTable.tsx';
import { ImportNotes } from './ImportNotes.tsx';
import { KineticsPlot } from './KineticsPlot.tsx';
import { MixturePlot } from './MixturePlot.tsx';
import './mechanism.css';
import { MechanismTable } from './Tables.tsx';
import { useMechanismImport } from './use-import.ts';

const START_BYTES = 20_000;

export default function Mechanism({ schema }: { readonly schema: Schema }): ReactNode {
  const [enlarged, setEnlarged] = useState(false);
  const { document, hasSubstances } = useModel();
  const importMechanism = useMechanismImport();
  const onFiles = ([file]: Iterable<File>): void => {
    const take = (start: string): void => (looksMeasured(start) ? takeTableFile : importMechanism)(file.name, file);
    // What cannot be read is left to the worker, which says why.
    file
      .slice(0, START_BYTES)
      .text()
      .then(take, () => take(''));
  };
  // A number or a lone equation is for the cell that it lands in.
  const takeText = (event: ClipboardEvent | DragEvent, name: string, text: string): void => {
    if (!looksMeasured(text) && !givesRates(text)) return;
    event.preventDefault();
    if (looksMeasured(text)) takeTable(text);
    else importMechanism(name, new Blob([text]));
  };
  const onPaste = (event: ClipboardEvent): void =>
    takeText(event, 'The pasted text', event.clipboardData.getData('text/plain'));
  const onDragOver = (event: DragEvent): void => {
    if (carriesFiles(event) || event.dataTransfer.types.includes('text/plain')) event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    if (carriesFiles(event)) {
      event.preventDefault();
      onFiles(event.dataTransfer.files);
    } else takeText(event, 'The dropped text', event.dataTransfer.getData('text/plain'));
  };
  const editor = (
    <div className="mechanism" data-enlarged={enlarged} data-shares-undo>
      {document.shelf === undefined ? <KineticsPlot /> : <MixturePlot />}
      <div className="stack">
        <p className="muted">
          Paste spreadsheet rows, or lines such as <code>A + B -&gt; P; k = 0.02; Ea = 45 kJ/mol</code>, to replace the
          tables.
        </p>
        <MechanismTable table="reactions" schema={schema} />
        {hasSubstances ? <SubstanceTable /> : <MechanismTable table="species" schema={schema} />}
      </div>
    </div>
  );
  return (
    <section className="stack" aria-label="Mechanism" {...{ onPaste, onDragOver, onDrop }}>
      <div className="row">
        <h4 className="grow">Mechanism</h4>
        <FileButton onFiles={onFiles} title="Choose a mechanism file, or drop one here">
          Use a file
        </FileButton>
        <Button icon={Maximize2} onClick={() => setEnlarged(true)}>
          Enlarge
        </Button>
      </div>
      <Button icon={ChartScatter} onClick={() => useFitting.setState({ open: true })}>
        Fit to data
      </Button>
      {!enlarged && <ImportNotes />}
      {!enlarged && editor}
      <Dialog
        wide
        open={enlarged}
        onClose={() => setEnlarged(false)}
        title="Mechanism"
        description="Private laws. Paste reactions or drop a mechanism file here."
      >
        <ImportNotes />
        {editor}
      </Dialog>
    </section>
  );
}
