import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from './checkout';

/** Every sentence that the source hands to `l10n.t`. Each must be a literal, or it could not be found. */
export function sentences(): string[] {
  const found = new Set<string>();
  for (const folder of ['src', 'webview-ui']) {
    const files = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((name) => /\.tsx?$/.test(name)).sort()) {
      const text = readFileSync(join(root, folder, file), 'utf8');
      if (text.includes('l10n.t'))
        collect(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true), found);
    }
  }
  return [...found];
}

function collect(node: ts.Node, found: Set<string>): void {
  if (ts.isCallExpression(node) && /\bl10n\.t$/.test(node.expression.getText())) {
    const [sentence] = node.arguments;
    if (!ts.isStringLiteralLike(sentence)) {
      throw new Error(`${node.getSourceFile().fileName}: not a literal: ${node.getText()}`);
    }
    found.add(sentence.text);
  }
  node.forEachChild((child) => collect(child, found));
}
