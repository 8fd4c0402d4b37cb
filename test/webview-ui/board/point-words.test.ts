import assert from 'node:assert/strict';
import type { BoardView } from '../../../src/view/board-view';
import { linesThrough, pointNotes } from '../../../webview-ui/board/point-words';

const board: BoardView = {
  size: 5,
  stones: `
    . . . . b
    . . w b .
    w w b . .
    . b . . .
    b . . . w
  `.replace(/\s/g, ''),
  last: { x: 2, y: 2 },
  winningLines: [
    [
      { x: 0, y: 4 },
      { x: 4, y: 0 },
    ],
  ],
  ghost: null,
  marks: [{ point: { x: 0, y: 0 }, kind: 'hint', name: 'hint' }],
  numbered: null,
};

describe('the board in words', () => {
  it('reads the four lines through a point from edge to edge', () => {
    assert.equal(
      linesThrough(board, { x: 2, y: 2 }),
      'C3, black. Row from A3: 2 white, this point, 2 empty. ' +
        'Column from C1: 2 empty, this point, 1 white, 1 empty. ' +
        'Rising diagonal from A1: 2 black, this point, 2 black. ' +
        'Falling diagonal from A5: 2 empty, this point, 1 empty, 1 white.',
    );
  });

  it('starts a line at the point itself in a corner', () => {
    assert.match(linesThrough(board, { x: 0, y: 0 }), /Rising diagonal from A5: this point\./);
  });

  it('names all that is drawn on a point', () => {
    const notes = pointNotes(board, null);
    assert.equal(notes[0], 'hint');
    assert.equal(notes[12], 'last move, winning line');
    assert.equal(notes.filter((note) => note?.includes('winning line')).length, 5);
  });
});
