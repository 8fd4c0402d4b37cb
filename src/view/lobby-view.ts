import * as l10n from '@vscode/l10n';
import { emptyPosition } from '../game/position';
import { DEFAULT_TERMS, type Terms } from '../game/terms';
import type { Joining } from '../table/joining';
import type { OwnAddress } from '../table/lan';
import type { Lobby, Request } from '../table/lobby';
import { boardView, type Preferences } from './board-view';
import { commandButton, retryButton } from './buttons';
import type { Button, LobbyView, MatchView, Prompt } from './match-view';
import { termsWords } from './terms-words';
import { joinFailureWords } from './trouble-words';

/** What a view needs to know about the editor and the machine. */
export interface Setting {
  readonly preferences: Preferences;
  readonly discovery: boolean;
  /** The extension runs on another machine than the one that the user sits at. */
  readonly remote: boolean;
  readonly addresses: (port: number) => readonly OwnAddress[];
}

export function lobbyView(lobby: Lobby, setting: Setting): MatchView {
  const { request, terms, mismatch } = lobby;
  const view = emptyView(terms, setting, waitingWords(lobby));
  const prompt = request ? guestPrompt(request, terms) : null;
  const others = lobby.others.flatMap(({ id, notice }) => {
    const join = { label: l10n.t('Join instead'), message: { type: 'join-instead', id } } as const;
    return 'name' in notice ? [{ name: notice.name, terms: termsWords(notice.terms), join }] : [];
  });
  return {
    ...view,
    details: [
      setting.discovery
        ? l10n.t(
            'Your name and terms are announced on the local network, so colleagues see this game in New Game.',
          )
        : l10n.t('Discovery is off, so tell your colleague one of these addresses.'),
      setting.remote &&
        l10n.t('Gomoku is running on a remote machine, so these addresses are that machine’s.'),
      mismatch && joinFailureWords(mismatch),
    ].filter((line) => typeof line === 'string'),
    prompt,
    lobby: {
      addresses: addressRows(setting.addresses(lobby.port)),
      others,
      checks: lobby.lonely && !request ? checks(lobby.port) : [],
    },
    announcement: prompt?.text ?? view.announcement,
  };
}

export function joiningView(joining: Joining, setting: Setting): MatchView {
  const { host, failure } = joining;
  const view = emptyView(host?.terms, setting, waitingWords(joining));
  if (failure) {
    const words = joinFailureWords(failure);
    const buttons = [retryButton(), commandButton(l10n.t('New Game'), 'newGame'), ...view.buttons];
    return { ...view, mood: 'trouble', details: [words], buttons, announcement: words };
  }
  const details = host
    ? [
        l10n.t('{0} is being asked to accept you.', host.name),
        l10n.t('Terms: {0}', termsWords(host.terms)),
      ]
    : [l10n.t('Connected. If the host uses FiveChess, the game begins with their first move.')];
  return { ...view, details, buttons: [commandButton(l10n.t('Cancel'), 'exit')] };
}

export function waitingWords(stage: Lobby | Joining): string {
  if (stage.kind === 'lobby') return l10n.t('Waiting for a colleague');
  return stage.failure ? l10n.t('Could not join') : l10n.t('Waiting for the host');
}

export function addressRows(addresses: readonly OwnAddress[]): LobbyView['addresses'] {
  return addresses.map((own) => ({ address: own.address, label: adapterWords(own) }));
}

export function guestButtons({ id: guest, playedBefore }: Request): Button[] {
  const button = (label: string, answer: 'accept' | 'always' | 'decline'): Button => ({
    label,
    message: { type: 'answer-guest', guest, answer },
    primary: answer === 'accept',
  });
  const buttons = [button(l10n.t('Accept'), 'accept'), button(l10n.t('Decline'), 'decline')];
  return playedBefore ? [...buttons, button(l10n.t('Always Accept'), 'always')] : buttons;
}

function guestPrompt(request: Request, terms: Terms): Prompt {
  const { id, from, visitor, playedBefore } = request;
  const base = { id: `guest ${id}`, buttons: guestButtons(request) };
  if (visitor.kind === 'named') {
    const history = playedBefore
      ? l10n.t('You have played each other before.')
      : l10n.t('You have not played each other before.');
    return {
      ...base,
      text: l10n.t('{0} asks to play, from {1}.', visitor.hello.name, from),
      details: [history],
    };
  }
  const details = [l10n.t('It gave no name. The link will be unencrypted, with no chat.')];
  if (termsWords({ ...terms, drawConcedes: false }) !== termsWords(DEFAULT_TERMS)) {
    details.push(
      l10n.t(
        'FiveChess plays only freestyle on 15×15 with no clock, so your terms will not apply.',
      ),
    );
  }
  return { ...base, text: l10n.t('A FiveChess player asks to play, from {0}.', from), details };
}

function emptyView(
  terms: Terms | undefined,
  { preferences }: Setting,
  headline: string,
): MatchView {
  const { rule, size } = terms ?? DEFAULT_TERMS;
  return {
    preferences,
    board: boardView(emptyPosition(rule, size)),
    headline,
    mood: 'waiting',
    details: [],
    notice: null,
    prompt: null,
    lobby: null,
    players: [],
    moves: [],
    chat: null,
    buttons: [commandButton(l10n.t('Exit'), 'exit')],
    footnotes: terms ? [termsWords(terms)] : [],
    announcement: headline,
  };
}

function checks(port: number): string[] {
  return [
    l10n.t(
      'Firewall: let VS Code accept connections on TCP port {0}, or let your colleague host.',
      port,
    ),
    l10n.t('VPN: one on either machine can hide the local network.'),
    l10n.t(
      'Multicast: many office networks block it. Your colleague can then use Join by address.',
    ),
  ];
}

function adapterWords({ kind, adapter }: OwnAddress): string {
  switch (kind) {
    case 'lan':
      return l10n.t('Local network ({0})', adapter);
    case 'self-assigned':
      return l10n.t('Direct cable ({0})', adapter);
    case 'vpn':
      return l10n.t('VPN ({0})', adapter);
    case 'virtual-machine':
      return l10n.t('Virtual machines ({0})', adapter);
    case 'wsl':
      return l10n.t('WSL ({0})', adapter);
    case 'docker':
      return l10n.t('Docker ({0})', adapter);
    case 'loopback':
      return l10n.t('Another window on this machine');
  }
}
