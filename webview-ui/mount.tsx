import * as l10n from '@vscode/l10n';
import { type ComponentType, render } from 'preact';

declare function acquireVsCodeApi(): {
  postMessage(message: unknown): void;
  getState(): unknown;
  setState(state: unknown): void;
};

export interface PageProps<View, Message> {
  readonly view: View;
  readonly send: (message: Message) => void;
}

interface Start<View> {
  readonly view: View;
  readonly translations: l10n.l10nJsonFormat;
}

/**
 * The page's half of `src/editor/page.ts`. Fields that did not change keep their identity, so
 * components can skip them.
 */
export function mount<View, Message>(App: ComponentType<PageProps<View, Message>>): void {
  const editor = acquireVsCodeApi();
  const send = (message: Message): void => editor.postMessage(message);
  const start = JSON.parse(document.getElementById('start')?.textContent ?? '') as Start<View>;
  l10n.config({ contents: start.translations });
  const root = document.body.appendChild(document.createElement('main'));
  let { view } = start;
  const draw = (): void => render(<App view={view} send={send} />, root);
  addEventListener('message', ({ data }: MessageEvent<Partial<View>>) => {
    view = { ...view, ...data };
    draw();
  });
  // A tab that comes back into sight loads the same text again, and its first view is old by then.
  if (!editor.getState()) draw();
  editor.setState({ hasLoaded: true });
  editor.postMessage({ type: 'ready' });
}
