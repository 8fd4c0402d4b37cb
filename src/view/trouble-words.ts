import * as l10n from '@vscode/l10n';
import type { JoinFailure } from '../table/joining';
import type { Ending, Notice, Trouble } from '../table/trouble';
import { refusalWords } from './refusal-words';

export function noticeWords(notice: Notice): string {
  switch (notice) {
    case 'match-over':
      return l10n.t('This match is over. Start another with New Game.');
    case 'opponent-away':
      return l10n.t('The game is paused until the link is back.');
    case 'still-sending':
      return l10n.t('Your last action is still on its way. Try again in a moment.');
    case 'not-with-fivechess':
      return l10n.t('FiveChess knows only moves and draw offers.');
    case 'fivechess-refused':
      return l10n.t('FiveChess sent a move that is not legal. It was refused.');
    case 'chat-full':
      return l10n.t('The chat of this match is full. A new game starts a new one.');
    case 'chat-too-fast':
      return l10n.t('That is too many messages at once. Wait a few seconds.');
    case 'no-hints':
      return l10n.t('Hints are off while you play a person over the network.');
    case 'hint-failed':
      return l10n.t('The computer could not give a hint. Try again.');
    default:
      return refusalWords(notice);
  }
}

export function troubleWords(trouble: Trouble): string {
  switch (trouble.with) {
    case 'disk':
      return trouble.code === 'ENOSPC' || trouble.code === 'EDQUOT'
        ? l10n.t(
            'The disk is full, so new moves are not being saved. Play goes on; free some space and they will be.',
          )
        : l10n.t(
            'The disk refuses to save new moves ({0}). Play goes on, and they are saved as soon as it allows.',
            trouble.code,
          );
    case 'history':
      return l10n.t(
        'A round could not be added to your past games. It stays with this match; check that the disk is not full.',
      );
    case 'journal':
      return l10n.t(
        'The saved match was damaged at line {0}. Everything before that is here, and a copy of the file is kept.',
        trouble.line,
      );
    case 'port':
      return trouble.instead
        ? l10n.t(
            'Another process still holds port {0}, so this game is on port {1} for now.',
            trouble.taken,
            trouble.instead,
          )
        : l10n.t(
            'Gomoku cannot listen on port {0} or any near it, and keeps trying. Check the setting gomoku.host.address.',
            trouble.taken,
          );
    case 'version':
      return joinFailureWords(trouble.mismatch);
    case 'engine':
      return engineWords(trouble.failure);
  }
}

function engineWords(failure: Extract<Trouble, { with: 'engine' }>['failure']): string {
  switch (failure) {
    case 'cancelled':
    case 'worker-died':
      return l10n.t('The computer stopped thinking. The game is kept: press Try Again.');
    case 'not-started':
      return l10n.t(
        'The engine could not be started. Check the setting gomoku.engine.path, then press Try Again.',
      );
    case 'crashed':
      return l10n.t('The engine crashed. The game is kept: press Try Again to restart it.');
    case 'hung':
      return l10n.t(
        'The engine did not answer in time and was stopped. The game is kept: press Try Again.',
      );
    case 'illegal-move':
      return l10n.t(
        'The engine played an illegal move, which was refused. Press Try Again, or take back your move.',
      );
    default:
      return l10n.t(
        'The engine refused to play: “{0}”. Mend that and press Try Again, or start a new game with other terms.',
        failure.refusal,
      );
  }
}

export function endingWords(ending: Ending, opponent: string): string {
  switch (ending) {
    case 'exit':
    case 'suspended':
      return l10n.t('You left the match.');
    case 'taken':
      return l10n.t(
        'This match goes on in another window. To bring it back, choose it in New Game.',
      );
    case 'opponent-left':
      return l10n.t('{0} left the match. Its rounds are in Open Past Game.', opponent);
    case 'diverged':
      return l10n.t(
        'The two saved copies of this match disagree, so it cannot go on. Each of you keeps your own in Open Past Game.',
      );
    case 'their-breach':
      return l10n.t(
        "Your opponent's program broke the protocol and was dropped. The game so far is in Open Past Game.",
      );
    case 'our-breach':
      return l10n.t(
        "Your opponent's program says that this one broke the protocol. The game so far is in Open Past Game.",
      );
    case 'fivechess-done':
      return l10n.t('FiveChess plays one round only. For another, both of you start a new game.');
    case 'fivechess-gone':
      return l10n.t(
        'The link to FiveChess closed, and it cannot resume. The game so far is in Open Past Game.',
      );
  }
}

export function joinFailureWords(failure: JoinFailure): string {
  switch (failure) {
    case 'declined':
      return l10n.t('The host declined. Have a word with them, then try again.');
    case 'full':
      return l10n.t('That table is full: the host is playing somebody else. Try again later.');
    case 'seated':
      return l10n.t('You already have a match at that table. Choose its Resume row in New Game.');
    case 'ended':
      return l10n.t('The host stopped waiting. Ask them to host again, or host a game yourself.');
    case 'hung-up':
      return l10n.t(
        'The link closed before the game began. Check that your colleague is still hosting, then try again.',
      );
    case 'not-gomoku':
      return l10n.t(
        'Something answered there, but it is not a Gomoku game. Check the address and the port.',
      );
    case 'not-secured':
      return l10n.t(
        'The link could not be encrypted. Try again; if it keeps failing, something on the network may be altering it.',
      );
    case 'they-are-older':
      return l10n.t(
        'Your colleague has an older version of Gomoku. They must update it before you can play.',
      );
    case 'they-are-newer':
      return l10n.t(
        'Your colleague has a newer version of Gomoku. You must update yours before you can play.',
      );
  }
}
