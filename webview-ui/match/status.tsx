import type { JSX } from 'preact';
import type { MatchView, Prompt } from '../../src/view/match-view';
import { memo } from '../memo';
import { Buttons, type Send } from './buttons';
import './status.css';

type StatusProps = Pick<MatchView, 'headline' | 'mood' | 'details' | 'notice'>;

export const Status = memo(({ headline, mood, details, notice }: StatusProps): JSX.Element => (
  <div class="status">
    <h1 class={mood}>{headline}</h1>
    {details.map((detail) => (
      <p class="muted">{detail}</p>
    ))}
    {/* A new element for each refusal makes a repeated one flash, and be read out, again. */}
    <div role="alert">
      {notice && (
        <p key={notice.id} class="notice">
          {notice.text}
        </p>
      )}
    </div>
  </div>
));

export const PromptCard = memo(({ prompt, send }: { prompt: Prompt; send: Send }): JSX.Element => (
  <div class="prompt" role="group" aria-labelledby="prompt-text">
    <p id="prompt-text">{prompt.text}</p>
    {prompt.details.map((detail) => (
      <p class="muted">{detail}</p>
    ))}
    <Buttons buttons={prompt.buttons} send={send} />
  </div>
));
