import { kept } from '../storage/kept.ts';

/** What this tab has picked or typed and not yet submitted, by question and then by name. */
const useScratches = kept<{ readonly sheets: Readonly<Record<string, Readonly<Record<string, unknown>>>> }>({
  name: 'learn-scratch',
  scope: 'studio',
  initial: { sheets: {} },
  keep: { sheets: 'tab' },
});

/** As `useState`, for JSON that outlives a change of question or screen, and a reload. */
export function useScratch<T>(sheet: string, name: string, initial: T): readonly [T, (value: T) => void] {
  const value = useScratches(({ sheets }) => sheets[sheet]?.[name] as T | undefined);
  const set = (next: T): void =>
    useScratches.setState(({ sheets }) => ({ sheets: { ...sheets, [sheet]: { ...sheets[sheet], [name]: next } } }));
  return [value ?? initial, set];
}
