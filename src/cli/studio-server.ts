import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { Exit } from './io.ts';

/** Serves the built app. Whatever goes wrong with a request ends that request alone. */
export function studioServer(folder: string): Server {
  if (!existsSync(join(folder, 'index.html')))
    throw new Exit(`The studio has not been built into ${folder}. Run "npm run build" first.`);
  // sirv lists the app's files once and answers from that list, so no path can reach another file.
  const files = sirv(folder, { etag: true });
  return createServer((request, response) => {
    // A server may ignore ranges. The app needs none, and sirv misreads all but the plainest.
    delete request.headers.range;
    // A build may have removed the file since it was listed, and a client may hang up halfway.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  });
}
