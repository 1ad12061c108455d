import { Option } from 'commander';

/** Every user of a machine can read a process's arguments, but only its owner can read its environment. */
export const KEY_VARIABLE = 'CHEMWORLD_KEY';

/** The secret from which generated worlds follow. */
export function keyOption(description: string): Option {
  return new Option('--key <text>', description).env(KEY_VARIABLE);
}
