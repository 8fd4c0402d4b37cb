import { homedir } from 'node:os';
import type { Program } from './computer';

/** A path as a file manager copies it or a shell takes it, and arguments in a list or a line. */
export function parseProgram(path: string, args: unknown): Program {
  const unquoted = path.replace(/^(["'])(.*)\1$/, '$2');
  const words = typeof args === 'string' ? args.match(/\S+/g) : args;
  return {
    path: unquoted.replace(/^~(?=[/\\])/, homedir),
    args: Array.isArray(words) ? words.map(String) : [],
  };
}
