import type { JSX } from 'preact';
import type { MatchMessage } from '../../src/view/match-message';
import type { Button } from '../../src/view/match-view';
import { memo } from '../memo';

export type Send = (message: MatchMessage) => void;

/** `aria-disabled` lets a button that its own press disables keep the focus. */
export function MessageButton({ button, send }: { button: Button; send: Send }): JSX.Element {
  const { label, message, primary, disabled } = button;
  return (
    <button
      class={primary ? 'primary' : undefined}
      aria-disabled={disabled}
      onClick={() => disabled || send(message)}
    >
      {label}
    </button>
  );
}

/** Keyed by message, so the button under the focus never turns into one that does something else. */
export const Buttons = memo(
  ({ buttons, send }: { buttons: readonly Button[]; send: Send }): JSX.Element => (
    <div class="buttons">
      {buttons.map((button) => (
        <MessageButton key={JSON.stringify(button.message)} button={button} send={send} />
      ))}
    </div>
  ),
);
