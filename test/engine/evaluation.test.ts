import assert from 'node:assert/strict';
import * as board from '../../src/engine/board';
import { evaluate } from '../../src/engine/evaluation';
import { seededRandom } from '../../src/engine/random';
import { LIKELY_WIN, SCORE_SCALE } from '../../src/engine/scores';
import * as layout from '../../src/engine/weight-layout';
import weights from '../../src/engine/weights.generated.json';
import { RULES } from '../../src/game/five';
import { cellOf } from '../../src/game/grid';
import { emptyPosition } from '../../src/game/position';
import { crowd, stones } from './positions';

/** The network as it would be written on paper, summing the whole board. */
function naiveEvaluation(emptyPatterns: Int32Array): number {
  const inputs = [board.mover(), board.waiter()].flatMap((stone) =>
    Array.from({ length: layout.TRAITS }, (_, trait) => {
      const of = (packed: number): number =>
        weights.traits[board.halfOf(packed, stone) * layout.TRAITS + trait];
      return board.patterns.reduce((sum, now, cell) => sum + of(now) - of(emptyPatterns[cell]), 0);
    }),
  );
  const output = weights.outputs.reduce((sum, weight, neuron) => {
    const row = weights.neurons.slice(neuron * layout.INPUTS);
    const level = inputs.reduce(
      (total, input, i) => total + input * row[i],
      weights.biases[neuron],
    );
    return sum + Math.max(0, level) * weight;
  }, 0);
  const score =
    (output * SCORE_SCALE) / (layout.TRAIT_UNIT * layout.NEURON_UNIT * layout.OUTPUT_UNIT);
  return Math.max(-LIKELY_WIN, Math.min(LIKELY_WIN, score));
}

function scoreOf(...args: Parameters<typeof stones>): number {
  board.loadPosition(stones(...args));
  return evaluate();
}

describe('the evaluation', () => {
  for (const rule of RULES) {
    it(`equals a naive network while the largest board fills and empties, under ${rule} rules`, () => {
      const random = seededRandom(4);
      const game = crowd(rule, 20, 330, random);
      board.loadPosition(emptyPosition(rule, 20));
      const emptyPatterns = board.patterns.slice();
      const sometimesCompare = (): void => {
        if (random() > 0.15) return;
        const [fast, naive] = [evaluate(), naiveEvaluation(emptyPatterns)];
        assert.ok(Math.abs(fast - naive) <= 1, `${fast} is not ${naive}`);
      };
      for (const move of game.moves) {
        board.makeMove(cellOf(move!));
        sometimesCompare();
      }
      for (let i = 0; i < game.moves.length; i++) {
        board.unmake();
        sometimesCompare();
      }
    });
  }

  it('prefers connected stones in the middle to lone ones in the corners', () => {
    assert.ok(scoreOf('H8 I8 H9', 'A1 O1 A15', 'black') > 300);
    assert.ok(scoreOf('H8 I8 H9', 'A1 O1 A15', 'white') < -100);
  });

  it('is the same for a mirrored position with the colours swapped', () => {
    assert.equal(scoreOf('C3 D4 F4', 'D3 E5', 'white'), scoreOf('L3 K5', 'M3 L4 J4', 'black'));
  });
});
