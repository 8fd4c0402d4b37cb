import * as l10n from '@vscode/l10n';
import type { Stage } from '../table/room';
import { guestButtons } from './lobby-view';
import type { Prompt } from './match-view';
import { offerPrompt } from './offer-view';

/**
 * The request that waits for the user, in words for a notification. Notifications turn some text
 * into links that run commands, so these hold nothing that another person wrote.
 */
export function requestView(stage: Stage): Omit<Prompt, 'details'> | undefined {
  if (stage.kind === 'table') {
    const prompt = offerPrompt(stage, () => l10n.t('Your opponent'));
    return prompt && { ...prompt, text: [prompt.text, ...prompt.details].join(' ') };
  }
  if (stage.kind !== 'lobby' || !stage.request) return undefined;
  const { request } = stage;
  const text =
    request.visitor.kind === 'named'
      ? l10n.t('A colleague at {0} asks to play Gomoku.', request.from)
      : l10n.t(
          'A FiveChess player at {0} asks to play: freestyle on 15×15, with no clock, unencrypted.',
          request.from,
        );
  return { id: `guest ${stage.id} ${request.id}`, text, buttons: guestButtons(request) };
}
