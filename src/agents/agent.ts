import type { Session } from '../contract/reply.ts';

export interface PlayOptions {
  /** Seeds both the episode and the agent's own choices. */
  readonly seed: number;
  /** The script of the scripted agent. The others ignore it. */
  readonly actions?: readonly unknown[];
}

/** Pauses after each submitted action with a note of why it was chosen. */
export type Play<T = void> = Generator<string, T, void>;

export interface Agent {
  readonly name: string;
  readonly label: string;
  readonly summary: string;
  /** It plays the `actions` of its options, if there are any. */
  readonly followsScript?: boolean;
  /** Resets the session and plays one episode on it. */
  play(session: Session, options: PlayOptions): Play;
}
