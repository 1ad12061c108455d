// What `kinetics` and `fit` share: the mechanism that they integrate, and the flags that describe a batch.

import { type Command, InvalidArgumentError } from 'commander';
import { remarkText } from '../formats/mechanism-remarks.ts';
import { readNetwork, type WrittenNetwork } from '../formats/network.ts';
import { readArgument } from '../formats/quantity.ts';
import { CATALYSTS, SOLVENTS } from '../kernel/model/substances.ts';
import { usable, warn } from './io.ts';

export function quantityIn(unit: string, text: string): number {
  const read = readArgument(text, unit);
  if (!read.ok) throw new InvalidArgumentError(read.reason);
  return read.value;
}

function indexIn(labels: readonly string[], label: string): number {
  if (!labels.includes(label)) throw new InvalidArgumentError(`Choose from ${labels.join(', ')}.`);
  return labels.indexOf(label);
}

export function withMedium(command: Command): Command {
  return command
    .option('--solvent <label>', "apply this solvent's rate factors", (label) => indexIn(SOLVENTS, label))
    .option('--catalyst <label>', "apply this catalyst's rate factors", (label) => indexIn(CATALYSTS, label));
}

export function loadNetwork(name: string, text: string): WrittenNetwork {
  const network = usable(readNetwork(text), name);
  for (const warning of network.warnings) warn(`${name}: warning: ${remarkText(warning)}`);
  return network;
}
