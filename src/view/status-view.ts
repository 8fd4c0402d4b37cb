import * as l10n from '@vscode/l10n';
import { timedSeat } from '../game/match';
import type { Stage } from '../table/room';
import type { Table } from '../table/table';
import { clockFace } from './clock-face';
import { waitingWords } from './lobby-view';
import { ownSeat } from './player-words';
import { requestView } from './request-view';
import { agreedRound, resultWords } from './round-words';
import { clockOf, situation } from './situation';

export interface StatusView {
  /** With `$(icon)`s, and never a word that another person wrote. */
  readonly text: string;
  /** The same for a screen reader. */
  readonly spoken: string;
  readonly tooltip?: string;
  /** When the clock in it next changes, if it is running. */
  readonly staleInMs?: number;
}

export function statusView(stage: Stage, unread: number, discreet: boolean): StatusView {
  const state = stage.kind === 'table' ? situation(stage) : undefined;
  const clock = stage.kind === 'table' && !discreet ? shownClock(stage) : null;
  const face = clock && clockFace(clock.leftMs, 'seconds');
  const words = stage.kind === 'table' ? tableWords(stage) : waitingWords(stage);
  const hasRequest = requestView(stage) !== undefined;
  const isMyTurn = state?.mood === 'your-turn';
  const icon = isMyTurn ? '$(circle-filled)' : '$(circle-outline)';
  const text = [
    state?.mood === 'trouble' ? '$(debug-disconnect)' : icon,
    !discreet && words,
    face?.text,
    stage.kind === 'table' && stage.troubles.size > 0 && '$(warning)',
    hasRequest && '$(bell-dot)',
    unread > 0 && `$(comment) ${unread}`,
  ];
  const parts = [
    words,
    hasRequest && l10n.t('a request is waiting'),
    unread > 0 && l10n.t('unread messages: {0}', unread),
  ];
  const plain = parts.filter(Boolean).join(', ');
  const spoken = discreet ? plain : l10n.t('Gomoku: {0}', plain);
  return {
    text: text.filter(Boolean).join(' '),
    spoken,
    tooltip: discreet ? undefined : l10n.t('{0}. Click to show the board.', spoken),
    staleInMs: (clock?.running && face?.changesInMs) || undefined,
  };
}

/** An agreed draw starts the next round at once, so its result stays until the first move. */
function tableWords(table: Table): string {
  const { match, seating, inPlay } = table;
  const { headline } = situation(table);
  const agreed = inPlay && match.round.position.moves.length === 0 ? agreedRound(match) : undefined;
  return agreed?.outcome
    ? `${resultWords(seating, agreed, agreed.outcome)} · ${headline}`
    : headline;
}

/** The clock that is running, or else the user's. */
function shownClock(table: Table): ReturnType<typeof clockOf> {
  const { match, seating, ending } = table;
  const seat = timedSeat(match.round) ?? ownSeat(seating);
  return seat && !ending && !match.round.outcome ? clockOf(table, seat) : null;
}
