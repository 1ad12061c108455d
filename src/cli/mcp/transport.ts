// The SDK's stdio transport closes without a word at a long line, and gives no reply to one that it cannot parse.
import { setImmediate } from 'node:timers/promises';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  ErrorCode,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  RequestIdSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { isObject, type Json } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { lineOf } from '../../formats/trajectory.ts';
import { inputLines, type LongLine, tooLong } from '../input-lines.ts';
import { drained, writeOut } from '../stdout.ts';

const ID = String.raw`"id"\s*:\s*(?:(-?\d+)|"([^"\\]*)")`;
const TEXT_MEMBER = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
const ID_FIRST = new RegExp(String.raw`^\s*\{\s*(?:${TEXT_MEMBER}\s*,\s*)*${ID}`);
const ID_LAST = new RegExp(String.raw`,\s*${ID}(?:\s*,\s*${TEXT_MEMBER})*\s*\}\s*$`);

/** A client waits until an error names its request. Clients write the id before the parameters or after them. */
function idOf({ head, tail }: LongLine): Json | undefined {
  const [, digits, text] = ID_FIRST.exec(head) ?? ID_LAST.exec(tail) ?? [];
  return digits ? Number(digits) : text;
}

export class LineTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: Transport['onclose'];

  async start(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    writeOut(lineOf(message));
  }

  async close(): Promise<void> {
    this.onclose?.();
  }

  /** Hands the server each line of stdin, until that ends. */
  async listen(): Promise<void> {
    for await (const line of inputLines(process.stdin, LIMITS.mcpLineCharacters)) {
      if (typeof line === 'string') this.receive(line);
      else this.refuse(idOf(line), ErrorCode.InvalidRequest, tooLong(LIMITS.mcpLineCharacters));
      // The server answers within this turn, so calls take effect in the order in which they were sent.
      await setImmediate();
      await drained();
    }
  }

  private receive(line: string): void {
    let value: Json;
    try {
      value = JSON.parse(line);
    } catch (error) {
      this.refuse(undefined, ErrorCode.ParseError, `The line is not JSON. ${(error as Error).message}`);
      return;
    }
    const { data } = JSONRPCMessageSchema.safeParse(value);
    const words = 'A line is one JSON-RPC message: an object with "jsonrpc": "2.0", "id", "method" and "params".';
    if (data) this.onmessage?.(data);
    else this.refuse(isObject(value) ? value.id : undefined, ErrorCode.InvalidRequest, words);
  }

  /** An id that is not known is left out, since MCP allows no null there. */
  private refuse(id: Json | undefined, code: ErrorCode, message: string): void {
    void this.send({ jsonrpc: '2.0', id: RequestIdSchema.safeParse(id).data, error: { code, message } });
  }
}
