// fflate reads no checksum. A browser's `DecompressionStream` does, but it takes one member only, and drops what it has
// unpacked when the data ends early.
import { Gunzip, gzipSync } from 'fflate';

const TRAILER_BYTES = 8;
/** A member is announced once its header is in, so the trailer before it lies that far back. */
const KEPT_BYTES = 4096;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array, before: number): number {
  let crc = ~before;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

/** Unpacks gzip, and throws once a member that is whole does not match its checksum. */
export class CheckedGunzip {
  private readonly ready: Uint8Array[] = [];
  private recent = new Uint8Array();
  private size = 0;
  private crc = 0;
  private checkedTo = 0;
  private damaged = false;
  private readonly gunzip = new Gunzip((piece) => {
    this.crc = crc32(piece, this.crc);
    this.ready.push(piece);
  });

  constructor() {
    this.gunzip.onmember = (offset) => this.checkMemberBefore(offset);
  }

  push(bytes: Uint8Array): Uint8Array[] {
    const kept = this.recent.subarray(-KEPT_BYTES);
    this.recent = new Uint8Array(kept.length + bytes.length);
    this.recent.set(kept);
    this.recent.set(bytes, kept.length);
    this.size += bytes.length;
    this.gunzip.push(bytes);
    this.throwIfDamaged();
    return this.ready.splice(0);
  }

  /** False if the data was cut off. It is whole if another member can start just where it ends. */
  end(): boolean {
    try {
      this.gunzip.push(gzipSync(new Uint8Array()));
    } catch {
      return false;
    }
    this.throwIfDamaged();
    return this.checkedTo === this.size;
  }

  private checkMemberBefore(offset: number): void {
    const at = this.recent.length - (this.size - offset) - TRAILER_BYTES;
    if (at >= 0 && offset <= this.size)
      this.damaged ||= new DataView(this.recent.buffer).getInt32(at, true) !== this.crc;
    this.checkedTo = offset;
    this.crc = 0;
  }

  private throwIfDamaged(): void {
    if (this.damaged) throw new Error('A gzip member does not match its checksum.');
  }
}
