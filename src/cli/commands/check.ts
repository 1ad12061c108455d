import type { Command } from 'commander';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { checkedWorld, checkJson, columns, diagnosticLines, print } from '../io.ts';

function overview({ card, contractId, worldId }: CompiledWorld): string[] {
  const { task, scoring, shelf, plant } = card;
  return [
    `${task.id} is accepted.`,
    ...columns([
      ['  components', task.components.map(({ kind, vessel }) => (vessel ? `${vessel}.${kind}` : kind)).join(', ')],
      ...(shelf ? [['  shelf', Object.keys(shelf).join(', ')]] : []),
      ...(plant
        ? [['  vessels', plant.vessels.map(({ name, capacity_L }) => `${name} (${capacity_L} L)`).join(', ')]]
        : []),
      ...(plant?.lines ?? []).map(({ name, from, to }) => ['  line', `${name}: ${from} → ${to}`]),
      ['  operations', card.operations.map(({ name }) => name).join(', ')],
      ['  instruments', card.instruments.map(({ name }) => name).join(', ')],
      ['  episode', `${task.episode_mode}, ${task.budget} actions`],
      ['  score', `${scoring.formula ?? scoring.family}, threshold ${scoring.threshold}`],
      ['  contract id', contractId],
      ['  world id', worldId],
    ]),
  ];
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('compile a world and report every fault')
    .argument('<world>')
    .option('--json', 'print one JSON value')
    .action((world: string, options: { json?: boolean }) => {
      const check = checkedWorld(world);
      const identities = check.accepted ? { contract: check.world.contractId, world: check.world.worldId } : null;
      print(options, { ...checkJson(check), identities }, () => [
        ...diagnosticLines(world, check.diagnostics),
        ...diagnosticLines(world, check.warnings, 'warning'),
        ...(check.accepted ? overview(check.world) : ['The world was rejected.']),
      ]);
      if (!check.accepted) process.exitCode = 1;
    });
}
