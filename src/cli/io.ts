// Input and output that the commands share.
import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import type { Result } from '../contract/result.ts';
import { BUNDLED_WORLDS, bundledWorld } from '../formats/bundled.ts';
import { decodeBytes, tooLarge } from '../formats/bytes.ts';
import { checkWorld, type LocatedDiagnostic, type WorldCheck } from '../formats/world.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { suggestion } from '../kernel/model/near-miss.ts';
import { clearProgress } from './progress.ts';
import { writeOut } from './stdout.ts';

/** Ends a command: with 2 for unusable input, and with 1 for a verdict against it. */
export class Exit extends Error {
  constructor(
    message: string,
    readonly code: 1 | 2 = 2,
    /** What `--json` prints beside the message. */
    readonly json: object = {},
  ) {
    super(message);
  }
}

/** The value, or an exit that names the input and the cause. */
export function usable<T>(result: Result<T>, input: string): T {
  if (!result.ok) throw new Exit(`${input}: ${result.reason}`);
  return result.value;
}

/** The size of a file that is to be read. A pipe's is 0. */
export function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory())
    throw new Exit(`${path}: ${stats ? 'This is a folder, not a file.' : 'There is no such file.'}`);
  return stats.size;
}

export function readText(path: string, limitBytes: number = LIMITS.documentBytes): string {
  return usable(sizeOf(path) > limitBytes ? tooLarge(limitBytes) : decodeBytes(readFileSync(path), limitBytes), path);
}

/** WORLD is a file, or else the id of a bundled world. */
export function worldText(world: string): string {
  if (statSync(world, { throwIfNoEntry: false })?.isDirectory() === false) return readText(world);
  const bundled = bundledWorld(world);
  if (bundled) return bundled.text;
  const hint = suggestion(
    world,
    BUNDLED_WORLDS.map(({ id }) => id),
  );
  const where = /[./\\]/.test(world) && !isAbsolute(world) ? ` In full it is ${resolve(world)}.` : '';
  throw new Exit(`${world}: There is no such file and no bundled world of that name.${where} ${hint}`);
}

export function checkedWorld(world: string): WorldCheck {
  const check = checkWorld(worldText(world));
  if (check.unusable) throw new Exit(`${world}: ${check.unusable}`, 2, checkJson(check));
  return check;
}

export function checkJson(check: WorldCheck): object {
  const flat = ({ code, path, message, range }: LocatedDiagnostic): object => ({
    code,
    path,
    message,
    line: range.line,
    column: range.column,
  });
  const { accepted, diagnostics, warnings } = check;
  return {
    accepted,
    diagnostics: diagnostics.map(flat),
    warnings: warnings.map(flat),
    contract: check.accepted ? check.world.card : null,
  };
}

export function diagnosticLines(world: string, diagnostics: readonly LocatedDiagnostic[], level = 'error'): string[] {
  return diagnostics.map(
    ({ code, path, message, range }) =>
      `${world}:${range.line}:${range.column}: ${level} ${code} at ${path}: ${message}`,
  );
}

function acceptedWorld(world: string): WorldCheck & { readonly accepted: true } {
  const check = checkedWorld(world);
  if (check.accepted) return check;
  throw new Exit(
    [...diagnosticLines(world, check.diagnostics), 'The world was rejected.'].join('\n'),
    1,
    checkJson(check),
  );
}

/** Its warnings are not shown: they tell of its laws, and an agent may be reading. */
export function loadWorld(world: string): CompiledWorld {
  return acceptedWorld(world).world;
}

/** For its author, who may never have run `check`. The offer to upgrade is left to that. */
export function loadWorldAloud(world: string): CompiledWorld {
  const check = acceptedWorld(world);
  const doubts = check.warnings.filter(({ code }) => code !== 'superseded_physics');
  for (const line of diagnosticLines(world, doubts, 'warning')) warn(line);
  return check.world;
}

export function protocolOf({ protocols }: CompiledWorld, name: string): readonly Json[] {
  if (Object.hasOwn(protocols, name)) return protocols[name];
  throw new Exit(`The world has no protocol "${name}". ${suggestion(name, Object.keys(protocols))}`);
}

/** Keeps a user's text from steering the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

let report = (text: string): void => writeOut(text);

/** From here on reports go to stderr, so that stdout holds nothing but the file. */
export function leaveStdoutToOutput(): void {
  report = (text) => {
    clearProgress();
    process.stderr.write(text);
  };
}

/** Prints one JSON value, or the lines for people. */
export function print(options: { readonly json?: boolean }, value: unknown, lines: () => readonly string[]): void {
  report(`${options.json ? JSON.stringify(value) : printable(lines().join('\n'))}\n`);
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}

export function brief(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(4)));
  return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '–');
}

/** Rows as aligned columns. */
export function columns(rows: readonly (readonly unknown[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => (Number.isInteger(cell) ? String(cell) : brief(cell))));
  const widths = (cells[0] ?? []).map((_, i) =>
    cells.reduce((widest, row) => Math.max(widest, row[i]?.length ?? 0), 0),
  );
  return cells.map((row) =>
    row
      .map((cell, i) => cell.padEnd(widths[i]))
      .join('  ')
      .trimEnd(),
  );
}

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 up.');
}
