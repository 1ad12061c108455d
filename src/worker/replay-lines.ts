import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

const BLOCK_LINES = 64;
const PLAIN_LINES = 20_000;

/** Lines of JSON by step. Past a number they are deflated, or a long run that differs throughout would be held twice. */
export class LineStore {
  private readonly places = new Map<number, number>();
  private readonly blocks: (string[] | Uint8Array)[] = [];
  private unpacked: { readonly block: Uint8Array; readonly lines: string[] } | undefined;

  constructor(private readonly plainLines = PLAIN_LINES) {}

  add(step: number, line: string): void {
    const place = this.places.size;
    this.places.set(step, place);
    if (place % BLOCK_LINES === 0) this.blocks.push([]);
    const open = this.blocks.at(-1) as string[];
    if (open.push(line) === BLOCK_LINES && place >= this.plainLines)
      this.blocks[this.blocks.length - 1] = deflateSync(strToU8(open.join('\n')), { level: 1 });
  }

  has(step: number): boolean {
    return this.places.has(step);
  }

  get(step: number): string | undefined {
    const place = this.places.get(step);
    if (place === undefined) return undefined;
    const block = this.blocks[Math.floor(place / BLOCK_LINES)];
    if (Array.isArray(block)) return block[place % BLOCK_LINES];
    if (this.unpacked?.block !== block) this.unpacked = { block, lines: strFromU8(inflateSync(block)).split('\n') };
    return this.unpacked.lines[place % BLOCK_LINES];
  }
}
