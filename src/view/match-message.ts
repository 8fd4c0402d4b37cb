import * as v from 'valibot';
import { ChatText } from '../game/chat';
import { Count, Intent } from '../game/event';

/** The commands that the page's buttons may run, without their `gomoku.` prefix. */
const Command = v.picklist([
  'newGame',
  'resign',
  'exit',
  'hint',
  'review',
  'saveRound',
  'enterAddress',
]);

/** What the user did on the board's page. A click on a point is `act` with a `move`. */
export const MatchMessage = v.variant('type', [
  v.object({ type: v.literal('act'), intent: Intent }),
  v.object({ type: v.literal('say'), text: ChatText }),
  v.object({ type: v.literal('draft'), text: v.string() }),
  v.object({
    type: v.literal('answer-guest'),
    guest: Count,
    answer: v.picklist(['accept', 'always', 'decline']),
  }),
  v.object({ type: v.literal('join-instead'), id: v.string() }),
  v.object({ type: v.literal('retry') }),
  v.object({ type: v.literal('copy'), text: v.string() }),
  v.object({ type: v.literal('command'), command: Command }),
  v.object({ type: v.literal('hide') }),
]);
export type MatchMessage = v.InferOutput<typeof MatchMessage>;
