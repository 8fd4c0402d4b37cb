import assert from 'node:assert/strict';
import { readRecords } from '../../src/records/read-records';
import { fixture, gameIn, outline } from './outline';

const psq = (...lines: string[]): string => ['Piskvorky 15x15, 11:11, 0', ...lines].join('\r\n');

describe('reading PSQ', () => {
  it('counts from 1 at the top left, and gives the names of a tournament no colours', () => {
    const game = gameIn(fixture('tournament.psq'));
    assert.equal(outline(game), 'J11 k11 J10 k10 J9 k9 J8 l9 J7');
    assert.deepEqual([game.size, game.rule, game.coloursUnknown], [20, 'freestyle', true]);
    assert.deepEqual(game.names, ['NORTH.zip', 'SOUTH.zip']);
    assert.deepEqual(game.verdict, { kind: 'named-winner', name: 'SOUTH.zip' });
  });

  it('gives black to the player who began, in a file of Piskvork’s own', () => {
    const game = gameIn('Piskvorky 15x15, 7:7, 1\n8,8,0\nfirst\nsecond\n0\n');
    assert.deepEqual([game.names, game.coloursUnknown], [['second', 'first'], false]);
  });

  it('needs no trailer, no times and no last line break', () => {
    for (const text of [psq('8,8,0', '9,7,5'), psq('8,8', '9,7'), psq('8,8,0', '9,7,5', '-1')]) {
      const game = gameIn(text);
      assert.deepEqual([outline(game), game.names, game.problem], ['H8 i9', ['', ''], undefined]);
    }
  });

  it('takes the league from a file with no names, and not for a move', () => {
    const game = gameIn(psq('8,8,0', '-1', '0,Renju'));
    assert.deepEqual(
      [game.rule, game.verdict, game.problem],
      ['renju', { kind: 'draw' }, undefined],
    );
  });

  const faulty = [
    ['cut-short', psq('8,8,0', '9,'), 3],
    ['cut-short', psq('8,8,0', '9,1'), 3],
    ['occupied', psq('8,8,0', '', '8,8,0', '1,1,0'), 4],
    ['off-board', psq('8,8,0', '16,1,0'), 3],
    ['not-a-move', psq('8,8,0', 'nine,7,0', '1,1,0'), 3],
    ['not-a-move', psq('8,8,0', '9,x,0', '-1'), 3],
    ['not-a-move', psq('8,8,0', '10,1O', 'Ada', 'Bo'), 3],
    ['not-a-move', psq('8,8,0', '10 10 0', 'Ada', 'Bo'), 3],
  ] as const;
  for (const [cause, text, line] of faulty) {
    it(`reports ${cause} in ${JSON.stringify(text.slice(27))}, and keeps the good moves`, () => {
      const game = gameIn(text);
      assert.deepEqual(
        [game.problem?.cause, game.problem?.line, outline(game)],
        [cause, line, 'H8'],
      );
    });
  }

  it('reports a board that is not square', () => {
    assert.deepEqual(gameIn('Piskvorky 20x15, 1:1, 0\n1,1,0').problem, {
      cause: 'unsupported-size',
      line: 1,
      subject: '20x15',
    });
  });
});

describe('reading REC', () => {
  it('counts from 0 at the top left', () => {
    const game = gameIn(fixture('engines.rec'));
    assert.deepEqual([game.size, game.names], [15, ['north.exe', 'south.exe']]);
    assert.equal(outline(game), 'H8 i8 H7 i7 A1');
  });

  it('takes no odd first move for a name', () => {
    for (const first of ['7,7', '7,7,-1', '7,7,0.5']) {
      const game = gameIn(`Ada\nBo\n${first}\n8,8,1\n9,9,1`);
      assert.deepEqual([game.names, outline(game)], [['Ada', 'Bo'], 'H8 i7 J6']);
    }
    for (const first of ['7,x,0', 'x,7,0', ',7,0', '7.7,0', '7，7，0']) {
      const { names, problem } = gameIn(`Ada\nBo\n${first}\n8,8,1`);
      assert.deepEqual(
        [names, problem?.cause, problem?.line],
        [['Ada', 'Bo'], 'not-a-move', 3],
        first,
      );
    }
  });

  it('takes no name with numbers for a move', () => {
    assert.deepEqual(gameIn('007 2.0\n2024 1\n7,7,0').names, ['007 2.0', '2024 1']);
  });

  it('takes the board for 20×20 if a stone needs it, or the game opens at its centre', () => {
    assert.equal(gameIn('a\nb\n7,7,0\n15,3,0').size, 20);
    assert.equal(gameIn('a\nb\n10,10,0\n9,9,0').size, 20);
  });
});

describe('reading move text', () => {
  const spellings = [
    'h8 i9 j10',
    'H8,I9,J10',
    'h8i9j10',
    '1. h8 i9 2. j10',
    '1.H8 2.I9 3.J10.',
    'h8-i9-j10',
    '"h8", "i9", "j10"',
    'Ｈ８，ｉ９、ｊ１０',
    'A1 Cup, round 2\nh8 i9\nj10',
    '2026.03.14\nh8 i9 j10',
    '15x15 h8 i9 j10',
    'Moves: h8\ni9\nj10',
    '1: h8 2: i9 3: j10',
    'Moves: h8 i9\nj10',
    'Game 1, at 12:30: h8 i9 j10',
    'h8! i9?\nj10?!',
    '1 h8\n2 i9\n3 j10',
    '1 h8 i9\n2 j10',
    '["h8", "i9", "j10"]',
    'h8/i9 – j10。',
  ];
  for (const text of spellings) {
    it(`accepts ${JSON.stringify(text)}`, () => {
      const game = gameIn(text);
      assert.deepEqual([game.size, outline(game), game.problem], [15, 'H8 i9 J10', undefined]);
    });
  }

  const titles = [
    'Room B2 vs C3',
    'Opening: D4',
    'Round 2: G3',
    'White: R2D2',
    'Q1 2024',
    'v1.2',
    'Engine: v2.1',
    'C3PO vs R2D2',
    'Blitz 2x10 min',
    'Final 3x3 blitz',
    '1. Friday',
    '1:0',
    '12',
  ];
  for (const title of titles) {
    it(`is not changed by the title ${JSON.stringify(title)}`, () => {
      assert.deepEqual(gameIn(`${title}\nh8 i9 j10`), gameIn('h8 i9 j10'));
    });
  }

  it('takes no first line of moves for a title, whatever else it holds', () => {
    const lines = {
      'h8 i9 (opening book)': 'H8 i9',
      '1. h8 i9 Black opens': 'H8 i9',
      '1. h8 (best)': 'H8',
      '1. 8h': '',
      hh8: '',
      'Moves h8 i9 j10': '',
    };
    for (const [line, good] of Object.entries(lines)) {
      const game = gameIn(`${line}\ng7 g8`);
      assert.deepEqual(
        [outline(game), game.problem?.cause, game.problem?.line],
        [good, 'not-a-move', 1],
        line,
      );
    }
    assert.equal(outline(gameIn('1: pass 2: h8')), 'PASS h8');
    assert.equal(outline(gameIn('Opening: d4')), 'D4');
  });

  it('takes a stated size, or 20×20 if a move needs it', () => {
    assert.equal(gameIn('9x9 e5').size, 9);
    assert.equal(gameIn('h8 q3').size, 20);
    for (const size of [
      '19×19 ',
      '19 x 19\n',
      '19x19 freestyle\n',
      'Board 19X19: ',
      'board_19x19\n',
    ]) {
      const game = gameIn(`${size}j10 k11`);
      assert.deepEqual([game.size, outline(game), game.problem], [19, 'J10 k11', undefined], size);
    }
  });

  it('reports a size that cannot be shown', () => {
    for (const subject of ['25x25', '15x19'])
      assert.deepEqual(gameIn(`${subject}\nh8`).problem, {
        cause: 'unsupported-size',
        line: 1,
        subject,
      });
  });

  it('takes no line with a mistyped move for a title', () => {
    for (const subject of ['9i', 'ii9', '9']) {
      const game = gameIn(`h8 ${subject}\ng7 g8`);
      assert.deepEqual(
        [outline(game), game.problem],
        ['H8', { cause: 'not-a-move', line: 1, subject }],
      );
    }
  });

  it('reports the first bad word, and keeps the moves before it', () => {
    const faults = {
      'h8 i9\nthen j10': 'not-a-move',
      'h8 i9\nh8': 'occupied',
      'h8 i9\nz1': 'off-board',
    };
    for (const [text, cause] of Object.entries(faults)) {
      const game = gameIn(text);
      assert.deepEqual(
        [game.problem?.cause, game.problem?.line, outline(game)],
        [cause, 2, 'H8 i9'],
      );
    }
  });

  it('finds no game in other text', () => {
    for (const text of ['', ' \n', 'Shall we play at 5?', 'password', 'const x1 = f(y2);', '42']) {
      const reading = readRecords(text);
      assert.equal(reading.ok || reading.error.cause, 'not-a-record', text);
    }
  });
});
