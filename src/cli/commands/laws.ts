import type { Command } from 'commander';
import { listLaws } from '../../kernel/compiler/laws.ts';
import type { Law } from '../../kernel/compiler/world.ts';
import { brief, columns, loadWorld, print } from '../io.ts';

function row(law: Law): unknown[] {
  if (law.type === 'number')
    return [law.path, String(law.value), law.fit?.unit ?? law.unit, `${brief(law.min)} to ${brief(law.max)}`];
  if (law.type === 'permutation') return [law.path, law.value, '', `an order of ${law.labels.join(', ')}`];
  return law.type === 'form'
    ? [law.path, law.value.form, '', 'another form']
    : [law.path, law.value.equation, '', 'null removes it'];
}

export function addLaws(program: Command): void {
  program
    .command('laws')
    .description('list the private laws that a fork can change')
    .argument('<world>')
    .option('--json', 'print one JSON value')
    .action((world: string, options: { json?: boolean }) => {
      const laws = listLaws(loadWorld(world));
      const uniform = laws.map((law) => ({ unit: null, min: null, max: null, ...law }));
      print(options, uniform, () => columns([['law', 'value', 'unit', 'domain'], ...laws.map(row)]));
    });
}
