import type { JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { fail, type Result } from '../contract/result.ts';
import { refusalOf } from '../formats/file-kind.ts';
import { readMechanism } from '../formats/mechanism.ts';
import { readFile } from './read-file.ts';

export async function mechanismOfFile(file: Blob): Promise<Result<JsonObject>> {
  const text = await readFile(file, LIMITS.documentBytes);
  if (!text.ok) return text;
  const refusal = refusalOf(text.value, 'mechanism');
  return refusal ? fail(refusal) : readMechanism(text.value);
}
