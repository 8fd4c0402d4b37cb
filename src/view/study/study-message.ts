import * as v from 'valibot';
import { AnyPoint, Count } from '../../game/event';
import { RULES } from '../../game/five';

/** What the user did on the viewer's page. `at` is the number of a step. */
export const StudyMessage = v.variant('type', [
  v.object({ type: v.literal('step'), at: Count }),
  v.object({ type: v.literal('play'), at: Count, point: AnyPoint }),
  v.object({ type: v.literal('vary'), at: Count, variation: Count }),
  v.object({ type: v.literal('return'), at: v.optional(Count) }),
  v.object({ type: v.literal('show-better'), at: Count }),
  v.object({ type: v.literal('game'), index: Count }),
  v.object({ type: v.literal('rule'), rule: v.picklist(RULES) }),
  v.object({ type: v.literal('numbers'), shown: v.boolean() }),
  v.object({ type: v.literal('pick-game') }),
  v.object({ type: v.literal('show-problem') }),
  v.object({ type: v.literal('review') }),
  v.object({ type: v.literal('cancel-review') }),
  v.object({ type: v.literal('save') }),
  v.object({ type: v.literal('copy') }),
]);
export type StudyMessage = v.InferOutput<typeof StudyMessage>;
