import * as z from 'zod';
import type { JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { plainJson } from '../contract/plain-json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { EDITIONS, NEWEST_EDITION } from '../kernel/editions/registry.ts';
import { laterPartOf, PUBLIC_EXPORT_REFUSAL } from './file-kind.ts';
import type { Header } from './record.ts';
import { feedbackSchema, type RecordedRun } from './record.ts';
import { type Line, lineFault, objectIn, refusalOfLines, splitLines } from './trajectory-lines.ts';
import { FORMATS, migrated, newestVersion } from './versions.ts';

const PUBLIC_VERSION = newestVersion(FORMATS.public_trajectory);

/** A trajectory as its file has it. Nothing in it is trusted until it has been replayed. */
export interface Trajectory {
  readonly header: Header;
  /** One JSON object for each step, kept as text: a long run would take several times the memory as objects. */
  readonly lines: readonly string[];
  /** Null if the file was cut off. */
  readonly closing: JsonObject | null;
}

export function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

export function trajectoryOf(run: RecordedRun): Trajectory {
  return {
    header: run.header,
    lines: run.records.map((record) => JSON.stringify(record)),
    closing: { ...(run.closing as object) },
  };
}

export function trajectoryText(run: RecordedRun): string {
  return writeTrajectory(trajectoryOf(run));
}

export function writeTrajectory({ header, lines, closing }: Trajectory): string {
  return [lineOf(header), ...lines.map((line) => `${line}\n`), closing ? lineOf(closing) : ''].join('');
}

/** Only what the agent saw. It holds no law, so it cannot be replayed. */
export function publicTrajectoryText({
  world,
  header,
  records,
}: RecordedRun & { readonly world: CompiledWorld }): string {
  const steps = records.map(({ step, action, rationale, agent_visible_observation }) => ({
    step,
    action,
    rationale,
    agent_visible_observation,
  }));
  const head = {
    schema_version: PUBLIC_VERSION,
    contract: world.card,
    contract_id: world.contractId,
    seed: header.seed,
    seeds: header.seeds,
  };
  return [head, ...steps, { steps: steps.length }].map(lineOf).join('');
}

/** The line of a step, counted from 1. */
export function recordAt({ lines }: Trajectory, step: number): JsonObject {
  return JSON.parse(lines[step - 1]);
}

const whole = z.number().int().min(0);

const headerSchema = z.looseObject({
  model_version: z.number(),
  world: z.record(z.string(), z.unknown()),
  seed: whole,
  seeds: z.strictObject({ initial_state: whole, dynamics: whole, observation: whole }).optional(),
  interventions: z.array(z.strictObject({ experiment: whole, path: z.string(), value: z.json() })),
  feedback: feedbackSchema.nullable(),
  agent: z.string().nullable(),
  sealed: z.literal(true).optional(),
  campaign_id: z.string().optional(),
  run_id: z.string().optional(),
  identities: z.looseObject({ contract: z.string(), world: z.string(), scenario: z.string(), unit: z.string() }),
  hash: z.string(),
});

function isHeader({ schema_version }: JsonObject): boolean {
  return EDITIONS.some(({ trajectoryVersion }) => trajectoryVersion === schema_version);
}

function readHeader(lines: readonly Line[]): Result<Header> {
  const current = migrated(FORMATS.trajectory, objectIn(lines[0]?.text ?? '') ?? {});
  if (!current.ok) return current;
  const parsed = current.value;
  if (parsed.schema_version === PUBLIC_VERSION) return fail(PUBLIC_EXPORT_REFUSAL);
  if (!isHeader(parsed)) {
    const notOne = `This is not a trajectory: its first line must be a whole "${NEWEST_EDITION.trajectoryVersion}" header, with one JSON object on each line.`;
    return fail(refusalOfLines(lines, 'trajectory') ?? notOne);
  }
  const later = laterPartOf(parsed, 'trajectory');
  if (later) return later;
  // The world has the limits to itself, since it may reach them.
  const world = plainJson(parsed.world, LIMITS.documentBytes);
  if (!world.ok) return fail(`The header cannot be read. ${world.reason}`);
  const rest = plainJson({ ...parsed, world: null }, LIMITS.documentBytes);
  if (!rest.ok) return fail(`The header cannot be read. ${rest.reason}`);
  const header = { ...(rest.value as JsonObject), world: world.value };
  const [issue] = headerSchema.safeParse(header).error?.issues ?? [];
  return issue
    ? fail(`The header's ${issue.path.join('.')} is not valid. ${issue.message}.`)
    : ok(header as unknown as Header);
}

function isClosing(value: JsonObject): boolean {
  return !('action' in value) && ('chain' in value || 'steps' in value);
}

/**
 * A file that ends early, even in the middle of a line, opens with the steps that are whole. Steps that were appended
 * after the closing line are kept, for the replay to find.
 */
export function trajectoryFrom(all: readonly Line[]): Result<Trajectory> {
  const header = readHeader(all);
  if (!header.ok) return header;
  const lines: string[] = [];
  let closing: JsonObject | null = null;
  for (const line of all.slice(1)) {
    const value = objectIn(line.text);
    const fault = lineFault(line, value, line === all.at(-1) && !closing);
    if (fault) return fault;
    if (!value) break;
    if (isHeader(value)) return fail(`Line ${line.number} is a second header. A file holds one run.`);
    if (closing && (isClosing(value) || (typeof closing.steps === 'number' && lines.length < closing.steps)))
      return fail(`Line ${line.number} follows the closing line, which must be the last.`);
    if (isClosing(value)) closing = value;
    else lines.push(line.text);
  }
  return ok({ header: header.value, lines, closing });
}

export function readTrajectory(text: string): Result<Trajectory> {
  const lines = splitLines(text);
  return lines.ok ? trajectoryFrom(lines.value) : lines;
}
