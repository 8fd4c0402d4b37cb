import { type Colour, DEFAULT_SIZE, isOnBoard } from '../game/point';
import { fail, ok, type Result } from '../game/result';
import { LIMITS, pastLimit } from './limits';
import type { GameRecord, Label, Patch, Problem } from './record';
import { type Property, SgfScanner, type Token } from './sgf-tokens';
import { parseColour, parsePatch, parseRule, parseSgfPoint, parseVerdict } from './sgf-values';
import { TreeBuilder } from './tree-builder';

const PATCH_COLOURS = new Map<string, Colour | null>([
  ['AB', 'black'],
  ['AW', 'white'],
  ['AE', null],
]);

const COMMENTS = new Set(['GC', 'N', 'C']);
const STONES = new Set(['B', 'W', ...PATCH_COLOURS.keys()]);
const ONLY_IN_ROOT = new Set(['FF', 'GM', 'SZ']);
const GAME_FACTS = new Set(['PB', 'PW', 'RE', 'RU', 'EV', 'GN', 'DT']);

/** GM is not consulted: Gomoku programs write 4, 1, 5 or nothing. */
export function parseSgf(text: string): Result<GameRecord[], Problem> {
  const scanner = new SgfScanner(text);
  const games: GameRecord[] = [];
  while (scanner.findGame()) {
    if (games.length === LIMITS['too-many-games'])
      return fail(pastLimit('too-many-games', scanner.line));
    const game = readGame(scanner);
    if (!game.ok) return game;
    games.push(game.value);
  }
  return ok(games);
}

function readGame(scanner: SgfScanner): Result<GameRecord, Problem> {
  const facts = new Map<string, string>();
  const tree = startTree(scanner);
  let place: Place = 'root';
  while (!tree.refused) {
    const token = scanner.next();
    tree.line = scanner.line;
    const isNextGame =
      place === 'variation' && holdsAny(token, ONLY_IN_ROOT) && !holdsAny(token, STONES);
    if (isNextGame) scanner.returnTo(scanner.fork);
    if (isNextGame || token === 'end') {
      tree.giveUp('cut-short', '');
      break;
    }
    if (token === ')' && !tree.endVariation()) {
      if (scanner.hasLooseMoves()) tree.giveUp('stray-bracket', token);
      break;
    }
    if (token === ']') tree.giveUp('stray-bracket', token);
    if (token === '(') tree.beginVariation();
    if (typeof token !== 'string') {
      collectFacts(token, facts);
      readNode(token, place, tree);
    }
    place = token === '(' ? 'variation' : 'sequel';
  }
  return tree.problem && tree.refused ? fail(tree.problem) : ok(gameOf(tree, facts));
}

function startTree(scanner: SgfScanner): TreeBuilder {
  const start = scanner.bookmark();
  const stated = findSize(scanner);
  scanner.returnTo(start);
  if (!stated?.values[0]?.trim()) return new TreeBuilder(DEFAULT_SIZE);
  const [width, height = width] = stated.values[0].split(':', 2).map(Number);
  return TreeBuilder.forStatedSize(width, height, stated.values[0], stated.line);
}

/** It belongs in the root, but counts in any node up to the first with stones. */
function findSize(scanner: SgfScanner): Property | undefined {
  for (let node = scanner.next(); typeof node !== 'string'; node = scanner.next()) {
    const size = node.find(({ name }) => name === 'SZ');
    if (size ?? holdsAny(node, STONES)) return size;
  }
  return undefined;
}

function holdsAny(token: Token, names: ReadonlySet<string>): boolean {
  return typeof token !== 'string' && token.some(({ name }) => names.has(name));
}

/** Where a node stands: first in its game, first in a variation, or after another. */
type Place = 'root' | 'variation' | 'sequel';

/** A node of the file may hold many moves, or nothing. It becomes as many steps as it needs. */
function readNode(node: readonly Property[], place: Place, tree: TreeBuilder): void {
  if (!tree.growing) return;
  const moves = node.filter(({ name, values }) => (name === 'B' || name === 'W') && values.length);
  const isPlainMove = moves.length === node.length && moves.length > 0;
  if (isPlainMove) return readMoves(moves, tree);

  const patches = readPatches(node, tree);
  const turn = moves.length > 0 ? undefined : node.find(({ name }) => name === 'PL')?.values[0];
  const toMove = turn ? parseColour(turn) : undefined;
  const setsUp = patches.length > 0 || toMove !== undefined;
  // An empty first variation is kept, since it says that the main line ends here.
  if (setsUp ? place !== 'root' : place === 'variation' && moves.length === 0) tree.addEmptyNode();
  if (setsUp) tree.setUp({ patches, toMove });
  // Where a whole game is in the root node, its comment is about the game and not the last move.
  const isWholeGame = place === 'root' && moves.length > 1;
  if (isWholeGame) readNotes(node, tree);
  readMoves(moves, tree);
  if (!isWholeGame) readNotes(node, tree);
}

function readMoves(moves: readonly Property[], tree: TreeBuilder): void {
  for (const { name, values, line } of moves) {
    tree.line = line;
    const colour = name === 'B' ? 'black' : 'white';
    const point = parseSgfPoint(values[0]);
    // `tt` is the old way to pass, on boards that have no such point.
    const passes = point ? point.x === 19 && point.y === 19 && tree.size < 20 : !values[0].trim();
    if (passes) tree.addMove(colour, null);
    else if (point) tree.addMove(colour, point);
    else tree.giveUp('not-a-move', `${name}[${values[0]}]`);
  }
}

function readPatches(node: readonly Property[], tree: TreeBuilder): Patch[] {
  const patches: Patch[] = [];
  for (const { name, values, line } of node) {
    const colour = PATCH_COLOURS.get(name);
    if (colour === undefined) continue;
    tree.line = line;
    for (const value of values) {
      const patch = parsePatch(colour, value);
      if (patch) patches.push(patch);
      else if (value.trim()) tree.giveUp('not-a-move', `${name}[${value}]`);
    }
  }
  return patches;
}

function readNotes(node: readonly Property[], tree: TreeBuilder): void {
  const texts: string[] = [];
  const labels: Label[] = [];
  for (const { name, values } of node) {
    if (COMMENTS.has(name)) texts.push(values.join('\n'));
    if (name !== 'LB') continue;
    for (const value of values) {
      const colon = value.indexOf(':');
      const point = parseSgfPoint(value.slice(0, colon));
      const text = value.slice(colon + 1).trim();
      if (point && text && isOnBoard(point, tree.size)) labels.push({ point, text });
    }
  }
  const comment = texts.join('\n\n').trim();
  // An array that has been pushed to keeps room to grow, and its copy does not.
  if (comment || labels.length > 0) tree.annotate({ comment, labels: labels.slice() });
}

function collectFacts(node: readonly Property[], facts: Map<string, string>): void {
  for (const { name, values } of node) {
    if (!GAME_FACTS.has(name) || facts.has(name)) continue;
    const fact = values[0]?.replaceAll('\n', ' ').trim();
    if (fact) facts.set(name, fact);
  }
}

function gameOf({ size, root, problem }: TreeBuilder, facts: Map<string, string>): GameRecord {
  const titles = new Set([facts.get('EV'), facts.get('GN')]);
  return {
    size,
    rule: parseRule(facts.get('RU') ?? ''),
    names: [facts.get('PB') ?? '', facts.get('PW') ?? ''],
    verdict: parseVerdict(facts.get('RE') ?? ''),
    event: [...titles].filter(Boolean).join(' · ') || undefined,
    date: facts.get('DT'),
    root,
    problem,
  };
}
