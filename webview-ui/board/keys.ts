import { isOnBoard, parsePoint, type Point } from '../../src/game/point';

/** Every letter can be a column, so the keys that do something else are punctuation. */
export const LAST_MOVE_KEY = '.';
export const READ_LINES_KEY = '/';

export interface Cursor {
  readonly point: Point;
  /** The name that is being typed, such as "H1", which may yet become "H15". */
  readonly typed: string;
}

export interface Keystroke {
  readonly cursor: Cursor;
  readonly effect?: 'play' | 'read-lines';
}

/** What a key without modifiers does on the board, or nothing if the key is not the board's. */
export function press(
  key: string,
  { point, typed }: Cursor,
  { size, last }: { readonly size: number; readonly last: Point | null },
): Keystroke | undefined {
  const go = (to: Point): Keystroke => ({
    cursor: { point: isOnBoard(to, size) ? to : point, typed: '' },
  });
  const type = (name: string): Keystroke => ({
    cursor: { point: parsePoint(name, size) ?? point, typed: name },
  });
  const { x, y } = point;
  switch (key) {
    case 'ArrowLeft':
      return go({ x: x - 1, y });
    case 'ArrowRight':
      return go({ x: x + 1, y });
    case 'ArrowUp':
      return go({ x, y: y - 1 });
    case 'ArrowDown':
      return go({ x, y: y + 1 });
    case 'Home':
      return go({ x: 0, y });
    case 'End':
      return go({ x: size - 1, y });
    case LAST_MOVE_KEY:
      return go(last ?? point);
    case READ_LINES_KEY:
      return { ...go(point), effect: 'read-lines' };
    case 'Enter':
    case ' ':
      // "H16" leaves the cursor on H1, where the user never meant to play.
      return typed && !parsePoint(typed, size) ? go(point) : { ...go(point), effect: 'play' };
    case 'Backspace':
      return typed ? type(typed.slice(0, -1)) : undefined;
  }
  if (/^[a-z]$/i.test(key)) return type(key.toUpperCase());
  if (/^\d$/.test(key) && typed) return type((typed + key).slice(0, 4));
  return undefined;
}

/** Shift only counts where it is not needed to type the key, as digits need it on some keyboards. */
export function hasModifier(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, shiftKey, key } = event;
  return ctrlKey || metaKey || altKey || (shiftKey && !/^\S$/.test(key));
}
