import type { Result } from '../contract/result.ts';
import { decodeBytes, tooLarge } from '../formats/bytes.ts';

/** A picked or dropped file as text. One past the limit is refused unread. */
export async function readFile(file: Blob, limitBytes: number): Promise<Result<string>> {
  return file.size > limitBytes
    ? tooLarge(limitBytes)
    : decodeBytes(new Uint8Array(await file.arrayBuffer()), limitBytes);
}
