import type { Command } from 'commander';

export function addProfile(_program: Command): void {}
