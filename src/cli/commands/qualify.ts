import type { Command } from 'commander';

export function addQualify(_program: Command): void {}
