// In Firefox, over WebDriver: open a plant from a link, change its run, reload, and get the chain that the command line gets.
// usage: node firefox.mjs GECKODRIVER
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { By, until } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { runnerImport } from 'vite';

const CLI = 'dist/cli/chemworld.js';
const WORLD = 'worlds/plants/decanter-recycle.yaml';
const PATIENCE_MS = 60_000;

const downloads = mkdtempSync(join(tmpdir(), 'chemworld-firefox-'));
const server = spawn(process.execPath, [CLI, 'studio', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
const site = String(await once(server.stdout, 'data')).match(/http\S+/)[0];
const options = new firefox.Options()
  .setBinary('/usr/bin/firefox-esr')
  .addArguments('-headless', '--width=1366', '--height=850')
  .setPreference('browser.download.folderList', 2)
  .setPreference('browser.download.dir', downloads);
const browser = firefox.Driver.createSession(options, new firefox.ServiceBuilder(process.argv[2]).build());

const chemworld = (...args) => execFileSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
const found = (xpath) => browser.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS);
const press = (name) =>
  found(
    `//*[self::button or @role="menuitem"][starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")]`,
  ).click();
const runOf = (steps) => found(`//*[@aria-label="Timeline"][@aria-valuemax="${steps}"]`);

async function trajectory() {
  const earlier = readdirSync(downloads);
  await press('This run');
  await press('Download the trajectory');
  const isWhole = (name) =>
    !earlier.includes(name) && name.endsWith('.jsonl') && readFileSync(join(downloads, name)).length > 0;
  return join(downloads, await browser.wait(() => readdirSync(downloads).find(isWhole), PATIENCE_MS));
}

function chainOf(file) {
  return JSON.parse(readFileSync(file, 'utf8').trim().split('\n').at(-1)).chain;
}

try {
  const { module } = await runnerImport('./src/formats/link.ts');
  await browser.get(
    `${site}#${module.writeLink({ kind: 'world', name: 'From a link', text: readFileSync(WORLD, 'utf8') })}`,
  );
  await found('//button[@aria-label="Library: From a link"]');
  await runOf(14);
  const linked = chainOf(await trajectory());

  await found('//*[@aria-label="Steps"]//button[contains(., "hplc")]').click();
  await press('Delete step');
  await runOf(13);
  const edited = await trajectory();
  assert.notEqual(chainOf(edited), linked);

  await browser.navigate().refresh();
  await runOf(13);
  assert.equal(chainOf(await trajectory()), chainOf(edited));

  const out = join(downloads, 'command-line.jsonl');
  chemworld('run', WORLD, '--protocol', 'reference', '--out', out);
  assert.equal(linked, chainOf(out));
  assert.equal(JSON.parse(chemworld('replay', edited, '--json')).exact, true);
  console.log(`Firefox has the chain ${linked}`);
} finally {
  server.kill();
  await browser.quit();
  rmSync(downloads, { recursive: true });
}
