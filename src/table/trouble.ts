import type { EngineFailure } from '../engine/computer';
import type { Refusal } from '../game/match';
import type { Mismatch } from '../net/greeting';

/** Why the last thing that somebody tried did not happen. */
export type Notice =
  | Refusal
  | 'match-over'
  | 'opponent-away'
  | 'still-sending'
  | 'not-with-fivechess'
  | 'fivechess-refused'
  | 'chat-full'
  | 'chat-too-fast'
  | 'no-hints'
  | 'hint-failed';

/** Something that is wrong, though the match goes on. */
export type Trouble =
  | { readonly with: 'disk'; readonly code: string }
  | { readonly with: 'history' }
  | { readonly with: 'journal'; readonly line: number }
  | { readonly with: 'port'; readonly taken: number; readonly instead?: number }
  | { readonly with: 'version'; readonly mismatch: Mismatch }
  | { readonly with: 'engine'; readonly failure: EngineFailure };

/** Why a table closed. After the first two, the match is still there to be taken up. */
export type Ending =
  | 'suspended'
  | 'taken'
  | 'exit'
  | 'opponent-left'
  | 'diverged'
  | 'their-breach'
  | 'our-breach'
  | 'fivechess-done'
  | 'fivechess-gone';

export function endsMatch(ending: Ending): boolean {
  return ending !== 'suspended' && ending !== 'taken';
}
