import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * VS Code changes language only for a language pack, so this registers one that translates nothing.
 * Extensions then speak the language, while the workbench's own commands keep their English names.
 */
export function registerLanguage(userData: string, language: string): void {
  const translation = join(userData, 'empty.i18n.json');
  writeFileSync(translation, JSON.stringify({ contents: {} }));
  const pack = {
    hash: 'empty',
    label: language,
    extensions: [{ extensionIdentifier: { id: 'test.empty-language-pack' }, version: '1.0.0' }],
    translations: { vscode: translation },
  };
  writeFileSync(join(userData, 'languagepacks.json'), JSON.stringify({ [language]: pack }));
}
