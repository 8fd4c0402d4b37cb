export interface Property {
  readonly name: string;
  readonly values: readonly string[];
  readonly line: number;
}

/** A whole node, a round bracket, a square one that closes no value, or the end of the text. */
export type Token = readonly Property[] | '(' | ')' | ']' | 'end';

interface Bookmark {
  readonly at: number;
  readonly line: number;
}

/** Some programs leave out the first semicolon. A bracket in a title starts no game. */
export const GAME_START = /\(\s*(?:;|[a-z]{1,2}\[)/i;

const AFTER_VALUE = /\s*(?:[;()[]|\w+\s*\[|$)/y;

/**
 * Cuts SGF into nodes and brackets, without recursion. Real files hold stray characters between
 * properties, so whatever is not understood there is skipped, except a `]`.
 */
export class SgfScanner {
  line = 1;
  /** Just before the last bracket that opened a variation. */
  fork: Bookmark = { at: 0, line: 1 };
  private at = 0;
  private readonly gameStart = new RegExp(GAME_START, 'gi');
  private readonly gameOrMove = new RegExp(`${GAME_START.source}|;\\s*[bw]\\s*\\[`, 'gi');

  constructor(private readonly text: string) {}

  /** Moves past the bracket that opens the next game, if there is one. */
  findGame(): boolean {
    this.gameStart.lastIndex = this.at;
    const found = this.gameStart.exec(this.text);
    while (found && this.at <= found.index) this.advance();
    return found !== null;
  }

  /** Whether moves come before the next game does, and so belong to none. */
  hasLooseMoves(): boolean {
    this.gameOrMove.lastIndex = this.at;
    return this.gameOrMove.exec(this.text)?.[0].startsWith(';') ?? false;
  }

  bookmark(): Bookmark {
    return { at: this.at, line: this.line };
  }

  returnTo(bookmark: Bookmark): void {
    ({ at: this.at, line: this.line } = bookmark);
  }

  next(): Token {
    while (this.at < this.text.length) {
      if (isNamePart(this.text[this.at])) return this.node();
      if (this.text[this.at] === '(') this.fork = this.bookmark();
      const character = this.advance();
      if (character === ';') return this.node();
      if (character === '(' || character === ')' || character === ']') return character;
    }
    return 'end';
  }

  private node(): Property[] {
    const properties: Property[] = [];
    let values: string[] | undefined;
    while (this.at < this.text.length) {
      const character = this.text[this.at];
      if (character === ';' || character === '(' || character === ')' || character === ']') break;
      if (isNamePart(character)) {
        values = [];
        properties.push({ name: this.name(), values, line: this.line });
        continue;
      }
      this.advance();
      if (character === '[' && values) {
        const value = this.value();
        if (value !== undefined) values.push(value);
      } else if (character.trim()) {
        // A bracket that follows no name opens no value, or it would swallow the next move.
        values = undefined;
      }
    }
    return properties;
  }

  /** Old files spell `AB` as `AddBlack`, and typed ones as `ab`. */
  private name(): string {
    const start = this.at;
    while (isNamePart(this.text[this.at])) this.at++;
    const name = this.text.slice(start, this.at);
    return name.length > 2 ? name.replace(/[a-z]/g, '') : name.toUpperCase();
  }

  /** Absent if the text ends inside the value. People leave out the escape in `[Ada [2d]]`. */
  private value(): string | undefined {
    const start = this.at;
    let escaped = false;
    let opened = 0;
    while (this.at < this.text.length) {
      const character = this.advance();
      if (character === '[') opened++;
      if (character === ']' && opened > 0 && !this.goesOnAsSgf()) opened--;
      else if (character === ']') {
        const value = this.text.slice(start, this.at - 1);
        return escaped ? value.replace(/\\(?:\n|(.))/gs, '$1') : value;
      }
      if (character === '\\') {
        escaped = true;
        this.advance();
      }
    }
    return undefined;
  }

  private goesOnAsSgf(): boolean {
    AFTER_VALUE.lastIndex = this.at;
    return AFTER_VALUE.test(this.text);
  }

  private advance(): string {
    const character = this.text[this.at++];
    if (character === '\n') this.line++;
    return character;
  }
}

/** Digits are not SGF, but Renju sites write a property called `5A`. */
function isNamePart(c: string): boolean {
  return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
}
