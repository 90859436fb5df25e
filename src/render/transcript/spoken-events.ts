import { joinCommand } from '../../notation/network/invite.ts';
import { printable } from '../../notation/text.ts';
import type { GameEvent } from '../../session/events.ts';
import { PLAYING_WORDS } from '../help.ts';
import { nameOf } from '../names.ts';
import { describeAudit } from '../network.ts';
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
      return (event.words ?? PLAYING_WORDS).map(([word, meaning]) => `${word}: ${meaning}.`);
    case 'invite':
      return [`Send your friend this line: ${joinCommand(event.invite)}`];
    case 'say':
      return [`${nameOf(event.record.occupants, event.player)} says: ${printable(event.text)}`];
    case 'note':
      return [printable(event.text)];
    case 'end':
      return [...describeEnd(event.record, event.chosen), ...describeAudit(event.verified)];
    case 'unstarted':
      return [`The game has not begun: it is Player ${event.player}'s turn to place ships.`];
    case 'error':
      return [];
  }
}
