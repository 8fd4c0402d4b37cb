import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LobbyView } from '../../src/view/match-view';
import { memo } from '../memo';
import { MessageButton, type Send } from './buttons';
import './lobby.css';

const COPY_ICON = 'M5.5 5.5h8v8h-8zM3.5 10.5h-1v-8h8v1';
const COPIED_ICON = 'M2.5 8.5l3.5 3.5 7.5-8';

function CopyButton({ text, send }: { text: string; send: Send }): JSX.Element {
  const [copied, setCopied] = useState(false);

  function copy(): void {
    send({ type: 'copy', text });
    setCopied(true);
  }

  return (
    <button
      class="copy"
      aria-label={l10n.t('Copy {0}', text)}
      title={copied ? l10n.t('Copied') : l10n.t('Copy')}
      onClick={copy}
      onBlur={() => setCopied(false)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={copied ? COPIED_ICON : COPY_ICON} />
      </svg>
    </button>
  );
}

export const Lobby = memo(({ lobby, send }: { lobby: LobbyView; send: Send }): JSX.Element => {
  const { addresses, others, checks } = lobby;
  return (
    <>
      {addresses.length > 0 && (
        <ul class="lobby-list" aria-label={l10n.t('Your addresses')}>
          {addresses.map(({ address, label }) => (
            <li key={address}>
              <div>
                <span class="address">{address}</span> <span class="muted">{label}</span>
              </div>
              <CopyButton text={address} send={send} />
            </li>
          ))}
        </ul>
      )}
      {others.length > 0 && (
        <div class="lobby-part">
          <h2 class="section-title">{l10n.t('Also waiting')}</h2>
          <ul class="lobby-list">
            {others.map(({ name, terms, join }) => (
              <li key={JSON.stringify(join.message)}>
                <div class="who">
                  <bdi title={name}>{name}</bdi>{' '}
                  <span class="muted" title={terms}>
                    {terms}
                  </span>
                </div>
                <MessageButton button={join} send={send} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {checks.length > 0 && (
        <div class="lobby-part">
          <h2 class="section-title">{l10n.t('If nobody can join')}</h2>
          <ul class="checks">
            {checks.map((check) => (
              <li>{check}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
});
