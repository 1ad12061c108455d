import { create } from 'zustand';

interface Flags {
  /** Large type, and arrow keys that step the timeline from anywhere. */
  readonly presenter: boolean;
  /** The agent's view only: nothing that reveals a law may be shown. */
  readonly student: boolean;
}

export const useFlags = create<Flags>(() => ({ presenter: false, student: false }));
