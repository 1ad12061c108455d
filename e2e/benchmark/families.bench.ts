// Eight worlds of each bundled family, tried against one another through the command line and the library.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const COUNT = 8;

function generated(task: string) {
  const start = performance.now();
  const args = ['generate', task, '--count', `${COUNT}`, '--key', 'bench', '--out', test.info().outputPath(), '--json'];
  const { worlds } = JSON.parse(execFileSync(process.execPath, ['dist/cli/chemworld.js', ...args], { stdio: 'pipe' }));
  return { time_s: (performance.now() - start) / 1000, texts: worlds.map(({ file }) => readFileSync(file, 'utf8')) };
}

function score(world, protocol) {
  const { session } = world.open();
  session.reset(0);
  const last = protocol.map((action) => session.step(action).value).at(-1);
  return last.experiment_ended ? last.observation.score : 0;
}

function thirtieth(action) {
  const fields = Object.entries(action).map(([name, value]) => [name, /_(L|mol|g)$/.test(name) ? value / 30 : value]);
  return Object.fromEntries(fields);
}

for (const task of readdirSync('worlds/families').map((file) => file.replace('.yaml', ''))) {
  test(`the family of ${task}`, async () => {
    const { loadWorld } = await import('../../dist/library/index.js');
    const { time_s, texts } = generated(task);
    const worlds = texts.map((text) => loadWorld(text).value);
    const best = worlds.map((world) => score(world, world.protocols.best));
    const recited = worlds.flatMap((world, i) =>
      worlds.filter((other) => other !== world && score(world, other.protocols.best) >= 0.9 * best[i]),
    );
    const outlines = worlds.filter((world) => score(world, world.card.task.outline) >= world.card.scoring.threshold);
    const small = Math.max(...worlds.map((world, i) => score(world, world.protocols.best.map(thirtieth)) / best[i]));
    const range = `${Math.min(...best).toFixed(2)} to ${Math.max(...best).toFixed(2)}`;
    console.log(
      `| \`${task}\` | ${time_s.toFixed(0)} s | ${range} | ${recited.length} | ${outlines.length} | ${small.toFixed(2)} |`,
    );
    expect(recited.length).toBeLessThan((COUNT * (COUNT - 1)) / 5);
    expect(small).toBeLessThan(0.5);
  });
}
