import assert from 'node:assert/strict';
import * as board from '../../src/engine/board';
import * as listed from '../../src/engine/candidates';
import * as ordering from '../../src/engine/move-ordering';
import { FIVES, FOUR, OPEN_FOURS } from '../../src/engine/patterns';
import { between, seededRandom } from '../../src/engine/random';
import { UNDECIDED, verdict, winByFours } from '../../src/engine/threat-search';
import { RULES } from '../../src/game/five';
import { cellOf, EMPTY, pointOf } from '../../src/game/grid';
import { pointName, pointsOf } from '../../src/game/point';
import { at, crowd, stones } from './positions';

const list = (): number[] => [...listed.candidates.subarray(0, listed.candidateCount)];
const nameOf = (cell: number): string => pointName(pointOf(cell), 15);

function queue(): number[] {
  ordering.queueMoves(0);
  const entries = [];
  while (ordering.hasQueuedMoves(0)) entries.push(ordering.takeEntry(0));
  return entries;
}

describe('the candidates', () => {
  it('are the points that a naive scan finds near a stone', () => {
    const random = seededRandom(5);
    for (let round = 0; round < 30; round++) {
      const position = crowd('freestyle', between(random, 9, 20), between(random, 1, 20), random);
      board.loadPosition(position);
      listed.listNeighbours();
      const near = pointsOf(position.size).filter(({ x, y }) =>
        position.moves.some((stone) => {
          const distances = [Math.abs(stone!.x - x), Math.abs(stone!.y - y)];
          return Math.max(...distances) <= 2 || distances.every((each) => each === 0 || each === 3);
        }),
      );
      assert.deepEqual(
        list(),
        near.map(cellOf).filter((cell) => position.grid[cell] === EMPTY),
      );
    }
  });

  it('against an open three are its two ends, and one’s own fours', () => {
    board.loadPosition(stones('G8 H8 I8 A4', 'A1 B1 C1', 'white'));
    assert.equal(listed.listCandidates(), true);
    assert.deepEqual(list().map(nameOf).sort(), ['D1', 'E1', 'F8', 'J8']);
  });

  for (const rule of RULES) {
    it(`leave out of an answer only moves that lose, under ${rule} rules`, () => {
      const random = seededRandom(6);
      let answers = 0;
      for (let round = 0; round < 150; round++) {
        board.loadPosition(crowd(rule, 11, between(random, 14, 30), random));
        if ((board.tally(1) | board.tally(2)) & FIVES || !listed.listCandidates()) continue;
        answers++;
        const kept = list();
        for (const cell of pointsOf(11).map(cellOf)) {
          if (board.grid[cell] !== EMPTY || kept.includes(cell) || board.isForbidden(cell))
            continue;
          assert.ok(board.threatAt(cell, board.mover()) < FOUR);
          board.makeMove(cell);
          const loses =
            board.tally(board.mover()) & OPEN_FOURS ||
            verdict(0) > 0 ||
            winByFours(0) !== UNDECIDED;
          assert.ok(loses);
          board.unmake();
        }
      }
      assert.ok(answers > 20);
    });
  }
});

describe('the move ordering', () => {
  beforeEach(ordering.forgetHistory);

  it('gives out every candidate once, the most promising first', () => {
    board.loadPosition(stones('H8 I9', 'H9 G7', 'black'));
    const entries = queue();
    const promises = entries.map(ordering.promiseIn);
    assert.deepEqual(
      promises,
      promises.toSorted((a, b) => b - a),
    );
    assert.deepEqual(entries.map(ordering.cellIn).sort(), list().sort());
  });

  it('puts the block of a three before an idle four', () => {
    board.loadPosition(stones('G8 H8 I8 A4', 'A1 B1 C1', 'white'));
    assert.match(nameOf(ordering.cellIn(queue()[0])), /^[FJ]8$/);
  });

  it('promotes a move that has caused a cut-off', () => {
    board.loadPosition(stones('H8 I9', 'H9 G7', 'black'));
    const cell = cellOf(at('J7'));
    const rank = (): number => queue().map(ordering.cellIn).indexOf(cell);
    const before = rank();
    ordering.noteHistory(cell, 10);
    assert.ok(rank() < before);
  });
});
