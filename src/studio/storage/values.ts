import { toast } from '../ui/toast.tsx';
import { withDatabase } from './database.ts';

/** Undefined if nothing is stored, or storage is blocked. */
export async function getValue<T>(key: string): Promise<T | undefined> {
  const stored = await withDatabase((database) => database.get('values', key));
  return stored.ok ? (stored.value as T | undefined) : undefined;
}

let warned = false;

export async function setValue(key: string, value: unknown): Promise<void> {
  const stored = await withDatabase((database) => database.put('values', value, key));
  if (!stored.ok && !warned) toast(`${stored.reason} Your progress will not survive a reload.`, { tone: 'warn' });
  warned = !stored.ok;
}
