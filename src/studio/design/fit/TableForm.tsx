import type { ReactNode } from 'react';
import type { Setup, Survey, Weights } from '../../../worker/fit.ts';
import { FileButton, Select, TextArea, TextField } from '../../ui/index.ts';
import { useModel } from '../model.ts';
import { enter, takeTableFile } from './store.ts';

const WEIGHTS: readonly { value: Weights; label: string }[] = [
  { value: 'none', label: 'None' },
  { value: 'species', label: 'Species alike' },
  { value: 'relative', label: 'Relative' },
  { value: 'sd', label: 'By sd columns' },
];

export function TableForm({ setup, survey }: { readonly setup: Setup; readonly survey?: Survey }): ReactNode {
  const { solvents, catalysts } = useModel();
  const [first = 'A', second = 'P'] = survey?.species ?? [];
  const material = (label: string, key: 'solvent' | 'catalyst', names: readonly string[]): ReactNode => (
    <Select
      label={label}
      value={String(setup[key] ?? '')}
      options={[{ value: '', label: 'No factors' }, ...names.map((name, i) => ({ value: String(i), label: name }))]}
      onChange={(index) => enter({ [key]: index === '' ? undefined : Number(index) })}
    />
  );
  return (
    <>
      <div className="fit-table">
        <TextArea
          label="Measurements"
          rows={5}
          wrap="off"
          spellCheck={false}
          placeholder={`Time (min), ${first} (mM), ${second} (mM)\n5, 81.2, 18.1\n10, 66.0, 33.5`}
          value={setup.table}
          onChange={(table) => enter({ table })}
        />
        <FileButton variant="ghost" onFiles={([file]) => takeTableFile(file.name, file)}>
          Choose a table
        </FileButton>
      </div>
      <div className="fit-conditions">
        <TextField
          label="Temperature"
          placeholder="As 25 °C"
          value={setup.temperature}
          onChange={(temperature) => enter({ temperature })}
        />
        <TextField
          label="Initial concentrations (mol/L)"
          placeholder={`${first}=1, or from the table`}
          value={setup.initial}
          onChange={(initial) => enter({ initial })}
        />
        <Select label="Weights" value={setup.weights} options={WEIGHTS} onChange={(weights) => enter({ weights })} />
        {survey?.hasFactors && material('Solvent', 'solvent', solvents)}
        {survey?.hasFactors && material('Catalyst', 'catalyst', catalysts)}
      </div>
    </>
  );
}
