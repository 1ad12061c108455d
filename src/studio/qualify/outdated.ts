import { useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import type { Finished } from './store.ts';

/** What is said of a report, on the screen and in its export, once the open world is another. */
export async function outdatedRemark({ report, worldText }: Finished): Promise<string | null> {
  const { text } = useDocument.getState();
  const outdated = worldText !== null && worldText !== text && (await kernel.qualify.outdates(worldText, text));
  return outdated ? `This report is of ${report.world} as it was. The open world has changed since.` : null;
}
