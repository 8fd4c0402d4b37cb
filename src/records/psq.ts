import { linesOf, readMoveLines, resemblesMove, type TextLine } from './move-lines';
import { type GameRecord, mainLine, plainMoves, type RecordNode, type Verdict } from './record';
import { makeRule, parseRule } from './sgf-values';
import { TreeBuilder } from './tree-builder';

/** The board's width and height, the players' levels, and which player began. */
export const PSQ_HEADER = /piskvorky\s+(\d+)\s*x\s*(\d+)(?:\s*,[\d\s:]*,\s*(\d))?/i;

const CODE = /^-?\d+$/;
/** The code with which Gomocup's judge ends a file. It writes the names in no fixed order. */
const JUDGE_CODE = '-1';

export function parsePsq(text: string): GameRecord | undefined {
  const lines = linesOf(text);
  const start = lines.findIndex((line) => PSQ_HEADER.test(line.text));
  if (start < 0) return undefined;
  const [, width, height, beginner] = PSQ_HEADER.exec(lines[start].text) ?? [];
  const tree = TreeBuilder.forStatedSize(
    Number(width),
    Number(height),
    `${width}x${height}`,
    lines[start].number,
  );
  const trailer = readMoveLines(lines.slice(start + 1), 1, tree);
  const facts = parseTrailer(trailer, beginner === '1');
  return { size: tree.size, ...facts, root: tree.root, problem: tree.problem };
}

/** Each part is optional: two names, a code, and `2,Renju` for the winning name and the league. */
function parseTrailer(
  trailer: readonly TextLine[],
  secondBegan: boolean,
): Pick<GameRecord, 'rule' | 'names' | 'coloursUnknown' | 'verdict'> {
  const lines = trailer.slice(0, 4).map(({ text }) => text);
  const codeAt = lines.findIndex((line) => CODE.test(line));
  const [first = '', second = ''] = lines.slice(0, codeAt < 0 ? 2 : codeAt).map(parseName);
  const league = codeAt < 0 ? '' : (lines[codeAt + 1] ?? '');
  const digit = /^([012])\s*,/.exec(league)?.[1];
  const coloursUnknown = lines[codeAt] === JUDGE_CODE || codeAt === 1;

  let verdict: Verdict | undefined;
  if (digit === '0') verdict = { kind: 'draw' };
  else if (digit && !coloursUnknown)
    verdict = { kind: 'win', winner: (digit === '1') === secondBegan ? 'white' : 'black' };
  else if (digit && second)
    verdict = { kind: 'named-winner', name: digit === '1' ? first : second };

  const names =
    secondBegan && !coloursUnknown ? ([second, first] as const) : ([first, second] as const);
  return { rule: parseRule(league), names, coloursUnknown, verdict };
}

/** PSQ holds one `line` of plain moves. The game's result belongs to its main line alone. */
export function makePsq(game: GameRecord, line: readonly RecordNode[]): string | undefined {
  const { size, names, coloursUnknown, rule } = game;
  const moves = plainMoves(line);
  if (!moves) return undefined;
  const winner = line.at(-1) === mainLine(game.root).at(-1) ? winningLine(game) : undefined;
  const league = [winner, rule && makeRule(rule)].filter((part) => part !== undefined);
  const lines = [
    `Piskvorky ${size}x${size}, 11:11, 0`,
    ...moves.map((move) => (move ? `${move.x + 1},${move.y + 1},0` : '0,0,0')),
    ...names.map(makeName),
    coloursUnknown ? JUDGE_CODE : '0',
    ...(league.length > 0 ? [league.join(',') + (rule ? '' : ',')] : []),
  ];
  return `${lines.join('\r\n')}\r\n`;
}

function winningLine({ verdict, names }: GameRecord): number | undefined {
  if (verdict?.kind === 'win') return verdict.winner === 'black' ? 1 : 2;
  if (verdict?.kind === 'named-winner') return names.indexOf(verdict.name) + 1;
  return verdict?.kind === 'draw' ? 0 : undefined;
}

/** A name that is empty, or could pass for a move or a code, goes in quotation marks. */
function makeName(name: string): string {
  const oneLine = name.replace(/[\r\n]+/g, ' ').trim();
  return /^($|[-\d"])/.test(oneLine) || resemblesMove(oneLine) ? `"${oneLine}"` : oneLine;
}

function parseName(line: string): string {
  return line.length > 1 && line.startsWith('"') && line.endsWith('"') ? line.slice(1, -1) : line;
}
