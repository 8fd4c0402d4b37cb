import type { Seat } from '../game/event';
import type { PlayedRound } from '../game/played-round';
import { colourOf, isUnderWay, type Round, seatOf } from '../game/round';
import type { History } from '../store/history';
import type { Opponent, Seating } from '../store/journal-format';
import type { Claim } from '../store/journals';
import type { Table } from './table';
import { endsMatch } from './trouble';

export type NameOf = (seating: Seating, seat: Seat) => string;

/** Moves a table's rounds into the history, and removes its journal only once they are all there. */
export function keep(
  table: Table,
  claim: Claim,
  history: Pick<History, 'add'>,
  nameOf: NameOf,
): void {
  const { journal, damagedLine } = claim;
  let { archived } = claim.saved;

  function archive(rounds: readonly Round[]): boolean {
    try {
      for (const round of rounds.slice(archived)) {
        history.add(playedRound(table.seating, round, nameOf));
        table.note({ type: 'archived', rounds: ++archived });
      }
      table.mend('history');
      return true;
    } catch {
      table.report({ with: 'history' });
      return false;
    }
  }

  function archiveFinished(): void {
    const { finished } = table.log.match;
    if (finished.length > archived) archive(finished);
  }

  journal.on('taken', () => table.close('taken'));
  journal.on('health', (code) =>
    code ? table.report({ with: 'disk', code }) : table.mend('disk'),
  );
  table.on('entry', archiveFinished);
  table.on('close', (ending) => {
    const { finished: rounds, round } = table.log.match;
    if (endsMatch(ending) && archive(isUnderWay(round) ? [...rounds, round] : rounds)) {
      journal.remove();
    } else {
      journal.flush();
      journal.close();
    }
  });
  if (damagedLine) table.report({ with: 'journal', line: damagedLine });
  journal.flush();
  archiveFinished();
}

export function playedRound(seating: Seating, round: Round, nameOf: NameOf): PlayedRound {
  const { match, seat, terms, opponent } = seating;
  const { outcome } = round;
  return {
    id: `${match}.${seat}.${round.number}`,
    endedAt: Date.now(),
    terms,
    moves: [...round.position.moves],
    openingMoves:
      (round.phase === 'play' ? round.openingMoves : round.position.moves.length) || undefined,
    outcome: outcome
      ? { reason: outcome.reason, winner: outcome.winner ? colourOf(round, outcome.winner) : null }
      : null,
    names: {
      black: nameOf(seating, seatOf(round, 'black')),
      white: nameOf(seating, seatOf(round, 'white')),
    },
    user: opponent.kind === 'shared' ? null : colourOf(round, seat),
    opponentId: idOf(opponent),
  };
}

function idOf(opponent: Opponent): string {
  switch (opponent.kind) {
    case 'shared':
      return 'shared';
    case 'computer':
      return `computer:${opponent.level}`;
    case 'fivechess':
      return `fivechess:${opponent.from}`;
    default:
      return opponent.identity;
  }
}
