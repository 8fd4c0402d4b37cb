import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChatView } from '../../src/view/match-view';
import { memo } from '../memo';
import type { Send } from './buttons';
import { CHAT_LIMIT, isTooLong } from './chat-limit';
import './chat.css';

const Line = memo(({ name, mine, text }: ChatView['lines'][number]): JSX.Element => (
  <p class={mine ? 'chat-line mine' : 'chat-line'}>
    <bdi class="speaker">{name}</bdi> <bdi class="words">{text}</bdi>
  </p>
));

/** Old lines drop off the top. Keyed by place, the rest would all change and be read out again. */
function keyedLines(lines: ChatView['lines']): JSX.Element[] {
  const seen = new Map<string, number>();
  return lines.map((line) => {
    const repeats = seen.get(line.text) ?? 0;
    seen.set(line.text, repeats + 1);
    return <Line key={`${repeats} ${line.text}`} {...line} />;
  });
}

interface ComposerProps {
  readonly chat: ChatView;
  readonly send: Send;
  readonly onSay: (text: string) => void;
}

function Composer({ chat, send, onSay }: ComposerProps): JSX.Element {
  const [draft, setDraft] = useState(chat.draft.text);
  const problem = problemWith(draft.trim(), chat.open);
  // Only a new id counts: the text in a view may be older than what has been typed since.
  useLayoutEffect(() => setDraft(chat.draft.text), [chat.draft.id]);

  function type(text: string): void {
    setDraft(text);
    send({ type: 'draft', text });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, isComposing, ctrlKey, metaKey, altKey } = event;
    if (key !== 'Enter' || isComposing || ctrlKey || metaKey || altKey) return;
    if (problem || !draft.trim()) return;
    onSay(draft.trim());
    setDraft('');
  }

  return (
    <div class="composer">
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        aria-label={l10n.t('Message')}
        aria-invalid={isTooLong(draft.trim())}
        aria-describedby="chat-problem"
        placeholder={l10n.t('Message')}
        value={draft}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <p id="chat-problem" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}

function problemWith(text: string, open: boolean): string | undefined {
  if (isTooLong(text)) {
    return l10n.t('A message can have up to {0} characters. Shorten it to send it.', CHAT_LIMIT);
  }
  if (text && !open)
    return l10n.t('Not connected. Your message is kept: send it when the link is back.');
  return undefined;
}

export const Chat = memo(({ chat, send }: { chat: ChatView; send: Send }): JSX.Element => {
  const log = useRef<HTMLDivElement>(null);

  function say(text: string): void {
    send({ type: 'say', text });
    // The log scrolls from its end, so this shows the newest line.
    log.current?.scrollTo(0, 0);
  }

  return (
    <div class="chat">
      <h2 class="section-title" id="chat-title">
        {l10n.t('Chat')}
      </h2>
      <div class="newest-last" role="log" aria-labelledby="chat-title" tabIndex={0} ref={log}>
        <div>{keyedLines(chat.lines)}</div>
      </div>
      <Composer chat={chat} send={send} onSay={say} />
    </div>
  );
});
