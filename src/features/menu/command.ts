import type { Command } from 'commander';
import { addGame } from '../play/command.ts';

export function register(program: Command): void {
  addGame(program, true, [
    'battleship random --out mine.txt',
    'battleship validate mine.txt',
    'echo B7 | battleship mine.txt',
  ]);
}
