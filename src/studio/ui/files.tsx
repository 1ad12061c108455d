import { FolderOpen } from 'lucide-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { Button, type ButtonProps } from './Button.tsx';

interface Picker {
  readonly onFiles: (files: File[]) => void;
  readonly multiple?: boolean;
  readonly accept?: string;
}

interface FileButtonProps extends Picker, ButtonProps {
  /** Picks a folder, and gives every file under it. */
  readonly folder?: boolean;
}

export function FileButton({ onFiles, multiple, accept, folder, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={accept}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Cleared, so that choosing the same file again is a change.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

export function carriesFiles(event: { readonly dataTransfer: DataTransfer | null }): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

/** Takes the files dropped on it, which the studio would otherwise route by their kind. */
export function DropZone({
  label,
  children,
  ...picker
}: Picker & { readonly label: string; readonly children?: ReactNode }): ReactNode {
  const [over, setOver] = useState(false);
  const hover = (event: DragEvent): void => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setOver(true);
  };
  const drop = (event: DragEvent): void => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setOver(false);
    picker.onFiles([...event.dataTransfer.files]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keyboard.
    <div className="drop-zone" data-over={over} onDragOver={hover} onDragLeave={() => setOver(false)} onDrop={drop}>
      <div>{children}</div>
      <FileButton {...picker}>{label}</FileButton>
    </div>
  );
}
