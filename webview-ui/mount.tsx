import * as l10n from '@vscode/l10n';
import { type ComponentType, render } from 'preact';

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

export interface PageProps<View, Message> {
  readonly view: View;
  readonly send: (message: Message) => void;
}

/**
 * The page's half of `src/editor/page.ts`. Fields that did not change keep their identity, so
 * components can skip them.
 */
export function mount<View, Message>(App: ComponentType<PageProps<View, Message>>): void {
  const editor = acquireVsCodeApi();
  const send = (message: Message): void => editor.postMessage(message);
  l10n.config({ contents: document.getElementById('translations')?.textContent ?? '{}' });
  const root = document.body.appendChild(document.createElement('main'));
  let view: View;
  addEventListener('message', ({ data }: MessageEvent<Partial<View>>) => {
    view = { ...view, ...data };
    render(<App view={view} send={send} />, root);
  });
  editor.postMessage({ type: 'ready' });
}
