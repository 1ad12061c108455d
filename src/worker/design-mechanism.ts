import { LIMITS } from '../contract/limits.ts';
import type { Failure } from '../contract/result.ts';
import { type ReadMechanism, readMechanism } from '../formats/mechanism.ts';
import { readFile } from './read-file.ts';

export async function mechanismOfFile(file: Blob): Promise<ReadMechanism | Failure> {
  const text = await readFile(file, LIMITS.documentBytes);
  return text.ok ? readMechanism(text.value) : text;
}
