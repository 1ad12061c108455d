import { create } from 'zustand';
import type { Shared } from '../../worker/files.ts';

/** What the share dialog is showing. */
export const useSharing = create<Shared | null>(() => null);

export function share(content: Shared | null): void {
  useSharing.setState(content, true);
}
