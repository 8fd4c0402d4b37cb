import type { Colour } from '../game/point';
import type { BoardView, Preferences } from './board-view';
import type { MatchMessage } from './match-message';

/** Pressing it sends `message` to the extension, as it is. */
export interface Button {
  readonly label: string;
  readonly message: MatchMessage;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

export interface PlayerView {
  readonly name: string;
  /** Null while Swap2 has not settled it. */
  readonly colour: Colour | null;
  /** A few words under the name, such as "Black, you". */
  readonly caption: string;
  readonly score: number;
  readonly toAct: boolean;
  /** While it runs, the page counts down from the moment that this view arrives. */
  readonly clock: { readonly leftMs: number; readonly running: boolean } | null;
}

/** Something that waits for the user's answer: a guest, an offer, a choice in Swap2. */
export interface Prompt {
  /** Differs from one prompt to the next. */
  readonly id: string;
  readonly text: string;
  readonly details: readonly string[];
  readonly buttons: readonly Button[];
}

/** What a host sees while waiting for a guest. */
export interface LobbyView {
  /** Best first. Each has a button that sends `{ type: 'copy', text: address }`. */
  readonly addresses: readonly { readonly address: string; readonly label: string }[];
  /** Other tables that wait on the LAN. */
  readonly others: readonly {
    readonly name: string;
    readonly terms: string;
    readonly join: Button;
  }[];
  /** What to check when nobody comes. Empty at first. */
  readonly checks: readonly string[];
}

export interface ChatView {
  readonly lines: readonly {
    readonly name: string;
    readonly mine: boolean;
    readonly text: string;
  }[];
  /** False while the link is down: the draft is kept, and cannot be sent. */
  readonly open: boolean;
  /** What the box starts with. A new id gives back a message that was not sent. */
  readonly draft: { readonly id: number; readonly text: string };
}

/** Everything that the board's page shows. Every string is plain text, already translated. */
export interface MatchView {
  readonly preferences: Preferences;
  readonly board: BoardView;
  /** The state in a few words: "Your turn", "You won", "Waiting for a colleague". */
  readonly headline: string;
  readonly mood: 'your-turn' | 'waiting' | 'won' | 'lost' | 'drawn' | 'trouble';
  /** Sentences under the headline: how the round ended, a Swap2 step, what the link is doing. */
  readonly details: readonly string[];
  /** Why the user's last action was refused. A new id means that it was refused again. */
  readonly notice: { readonly id: number; readonly text: string } | null;
  readonly prompt: Prompt | null;
  readonly lobby: LobbyView | null;
  /** Empty until there is a match, and then two. */
  readonly players: readonly PlayerView[];
  /** This round's moves by name, black's first: "H8", or the word for a pass. */
  readonly moves: readonly string[];
  readonly chat: ChatView | null;
  readonly buttons: readonly Button[];
  /** Small print: the round's number, the terms, whether the link is encrypted. */
  readonly footnotes: readonly string[];
  /** The last move, result or offer in words, for screen readers. Announced when it changes. */
  readonly announcement: string;
}
