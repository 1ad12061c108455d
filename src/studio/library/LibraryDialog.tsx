import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { goTo } from '../app/route.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Button, Tabs, TextField } from '../ui/index.ts';
import { Bin } from './Bin.tsx';
import { Gallery, type ShelfProps } from './Gallery.tsx';
import { OwnRuns } from './OwnRuns.tsx';
import { OwnWorlds } from './OwnWorlds.tsx';
import { openBlankWorld, useHome } from './session.ts';
import './library.css';

function searchable(text: string): string {
  return text.toLowerCase().replace(/[-_]/g, ' ');
}

export default function LibraryDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [search, setSearch] = useState('');
  const [tab, setTab] = useState(useHome.getState().id === undefined ? 'gallery' : 'worlds');
  const shelf: ShelfProps = {
    matches: (...words) =>
      searchable(search)
        .split(' ')
        .every((term) => searchable(words.join(' ')).includes(term)),
    onOpened: onClose,
  };
  function startBlank(): void {
    openBlankWorld();
    goTo('design');
    onClose();
  }
  return (
    <Dialog
      open
      wide
      onClose={onClose}
      title="Library"
      description="Bundled worlds, and the worlds and runs that this browser keeps for you."
    >
      <div className="library">
        <Tabs
          label="Library"
          value={tab}
          onChange={setTab}
          tabs={[
            { id: 'gallery', label: 'Gallery', content: <Gallery {...shelf} /> },
            { id: 'worlds', label: 'My worlds', content: <OwnWorlds {...shelf} /> },
            { id: 'runs', label: 'My runs', content: <OwnRuns {...shelf} /> },
            { id: 'bin', label: 'Bin', content: <Bin {...shelf} /> },
          ]}
          actions={
            <>
              <TextField
                label="Search the library"
                hideLabel
                type="search"
                placeholder="Search"
                value={search}
                onChange={setSearch}
              />
              <Button variant="primary" icon={Plus} onClick={startBlank}>
                New world
              </Button>
            </>
          }
        />
      </div>
    </Dialog>
  );
}
