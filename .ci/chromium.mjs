import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The Chromium that CHROMIUM names or PATH has. Undefined leaves the choice to Playwright. */
export function systemChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}
