import * as l10n from '@vscode/l10n';
import { afterTime, timedSeat } from '../game/match';
import type { Seat } from '../game/event';
import { type Round, toAct } from '../game/round';
import type { Table } from '../table/table';
import type { MatchView, PlayerView } from './match-view';
import { ownSeat } from './player-words';
import { resultWords, turnWords } from './round-words';

/** The round on the board. A match that has ended shows its last round, not an empty new one. */
export function shownRound({ match: { round, finished }, ending }: Table): Round {
  return ending && !round.outcome && round.position.moves.length === 0
    ? (finished.at(-1) ?? round)
    : round;
}

/** The state in a few words, for the board and the status bar alike. */
export function situation(table: Table): Pick<MatchView, 'headline' | 'mood'> {
  const { seating, ending, inPlay } = table;
  const round = shownRound(table);
  const mine = ownSeat(seating);
  if (ending === 'taken') return { headline: l10n.t('Moved to another window'), mood: 'waiting' };
  if (!ending && !inPlay) return { headline: l10n.t('Reconnecting…'), mood: 'trouble' };
  if (round.outcome) {
    const { winner } = round.outcome;
    const decided = winner === (mine ?? winner) ? 'won' : 'lost';
    return {
      headline: resultWords(seating, round, round.outcome),
      mood: winner ? decided : 'drawn',
    };
  }
  if (ending) {
    const headline = ending === 'opponent-left' ? l10n.t('Opponent left') : l10n.t('Match ended');
    return { headline, mood: 'trouble' };
  }
  const isMine = !mine || toAct(round) === mine;
  return { headline: turnWords(seating, round), mood: isMine ? 'your-turn' : 'waiting' };
}

export function clockOf(table: Table, seat: Seat): PlayerView['clock'] {
  const { match, log, stopwatch } = table;
  // A guest's move that awaits its echo has not been charged yet, and the reply has not begun.
  const isAhead = match.events > log.match.events;
  const { clocks } = afterTime(isAhead ? log.match.round : shownRound(table), stopwatch.read());
  const running = stopwatch.running && !isAhead && timedSeat(match.round) === seat;
  return clocks ? { leftMs: clocks.leftMs[seat], running } : null;
}
