import { printable } from '../../notation/text.ts';
import type { GameEvent } from '../../session/events.ts';
import { PLAYING_WORDS } from '../help.ts';
import {
  describeEnd,
  describeFleet,
  describeHeat,
  describeHint,
  describeMove,
  describeStart,
  describeStatus,
} from '../sentences.ts';

/** An event in plain sentences. Errors have their own way out, on stderr. */
export function toSentences(event: GameEvent): string[] {
  switch (event.kind) {
    case 'start': {
      const { game, occupants } = event.record;
      return [describeStart(event.record), ...game.moves.flatMap((move) => describeMove(occupants, move))];
    }
    case 'move':
      return describeMove(event.record.occupants, event.move);
    case 'hint':
      return [describeHint(event.cell, event.chance)];
    case 'heat':
      return describeHeat(event.record.game.view(event.player), event.chances);
    case 'fleet':
      return [describeFleet(event.record, event.player)];
    case 'status':
      return describeStatus(event.record, event.player);
    case 'help':
      return PLAYING_WORDS.map(([word, meaning]) => `${word}: ${meaning}.`);
    case 'note':
      return [printable(event.text)];
    case 'end':
      return describeEnd(event.record, event.chosen);
    case 'unstarted':
      return [`The game has not begun: it is Player ${event.player}'s turn to place ships.`];
    case 'error':
      return [];
  }
}
