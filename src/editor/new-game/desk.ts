import type { Terms } from '../../game/terms';
import type { Room } from '../../table/room';
import type { EditorSurroundings } from '../surroundings';

/** One way to start, to be run once the user has chosen it. */
export type Start = () => Promise<void>;

/** What every way of starting a game works with. The old game ends only once the new one is ready. */
export interface Desk {
  readonly room: Room;
  readonly around: EditorSurroundings;
  /** Asks if a round is under way, and again only if the match has moved on since. */
  readonly mayEndMatch: () => Promise<boolean>;
  /** Shows the board, and remembers the terms if the user chose them. */
  readonly started: (terms?: Terms) => void;
}
