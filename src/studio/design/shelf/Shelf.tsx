import { FileWarning, FlaskConical, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { edit } from '../../document/edit.ts';
import { Button, Empty } from '../../ui/index.ts';
import { Fold } from '../Fold.tsx';
import { AddEntry } from '../inspector/AddEntry.tsx';
import { Section } from '../inspector/Section.tsx';
import { Faults, useOpenRows } from '../mechanism/Row.tsx';
import { useModel } from '../model.ts';
import { UpgradeButton } from '../Upgrade.tsx';
import { BottleRow } from './BottleRow.tsx';
import { addBottle, bottleNames } from './bottles.ts';
import { Pairs } from './Pairs.tsx';
import { SubstanceButton } from './SubstancePicker.tsx';
import { SubstanceTable } from './SubstanceTable.tsx';

const PAPERS_SHELF =
  'one reagent, four solvents and four catalysts, which go in by add_reagent, add_solvent and add_catalyst';

function Bottles(): ReactNode {
  const { document, problems } = useModel();
  const names = bottleNames(document);
  const stateOf = useOpenRows(names);
  return (
    <>
      <section className="mechanism-table" data-table="bottles" aria-label="Bottles">
        {names.map((name, place) => (
          <BottleRow key={place} state={stateOf(name)} />
        ))}
        <Faults problems={problems.filter(({ at }) => at.join() === 'shelf')} />
        <AddEntry
          label="Name of a new solution"
          taken={names}
          onAdd={(name) => edit(addBottle(document, name, { solvent: 'water' }))}
        />
        <SubstanceButton
          className="table-action"
          icon={Plus}
          onPick={(id) => (names.includes(id) ? [] : addBottle(document, id, {}))}
        >
          Add a pure substance
        </SubstanceButton>
      </section>
      <Fold title="The paper’s shelf">
        <p className="muted">A world with no shelf of its own has {PAPERS_SHELF}, and a default mechanism.</p>
        <Button onClick={() => edit([{ at: ['laws', 'shelf'] }, { at: ['shelf'] }])}>
          Use the paper’s shelf instead
        </Button>
      </Fold>
    </>
  );
}

function PapersShelf(): ReactNode {
  return (
    <>
      <p className="muted">
        This world has the paper’s shelf: {PAPERS_SHELF}. With a shelf of its own it has <code>pour</code> and{' '}
        <code>weigh</code> in their place, and no default mechanism.
      </p>
      <Button onClick={() => edit([{ at: ['shelf'], value: { water: {} } }])}>Give it a shelf of its own</Button>
    </>
  );
}

export default function Shelf(): ReactNode {
  const { document, readable, hasSubstances } = useModel();
  if (!readable) {
    return (
      <Empty title="The text does not parse" icon={FileWarning}>
        The shelf returns once it does.
      </Empty>
    );
  }
  if (!hasSubstances) {
    return (
      <Empty title="World 1 has the paper’s shelf" icon={FlaskConical} action={<UpgradeButton />}>
        Named substances and bottles of your own need world 2.
      </Empty>
    );
  }
  return (
    <>
      <Section title="Shelf">{document.shelf === undefined ? <PapersShelf /> : <Bottles />}</Section>
      <Section title="Properties" secret>
        <SubstanceTable />
        <Pairs />
      </Section>
    </>
  );
}
