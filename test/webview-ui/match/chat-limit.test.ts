import assert from 'node:assert/strict';
import * as v from 'valibot';
import { ChatText } from '../../../src/game/chat';
import { isTooLong } from '../../../webview-ui/match/chat-limit';

describe("the page's limit on a chat message", () => {
  it('agrees with the extension, so that no message is dropped unseen', () => {
    const accented = (accents: number): string => 'e' + '\u0301'.repeat(accents);
    for (const character of ['a', '棋', '🇯🇵', '👨‍👩‍👧‍👦', accented(15), accented(16), accented(8000)]) {
      for (const count of [1, 499, 500, 501]) {
        const text = character.repeat(count);
        assert.equal(isTooLong(text), !v.is(ChatText, text));
      }
    }
  });
});
