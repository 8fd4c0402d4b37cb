import assert from 'node:assert/strict';
import { mainLine } from '../../src/records/record';
import { fixture, gameIn, gamesIn, outline } from './outline';

describe('reading SGF', () => {
  it('takes each game of a collection, with its facts and variations', () => {
    const [first, second] = gamesIn(fixture('collection.sgf'));
    const { root, ...facts } = first;
    assert.deepEqual(facts, {
      size: 15,
      rule: 'renju',
      names: ['李明', 'Ada'],
      verdict: { kind: 'win', winner: 'black', by: 'resignation' },
      event: 'Office Cup',
      date: '2026-03-14',
      problem: undefined,
    });
    assert.equal(outline(first), 'H8 i9 I7 (g9 I8 g8 J8 k8 G6) (j6 G7) (h7)');
    assert.deepEqual(mainLine(root)[2].notes, {
      comment: 'The diagonal opening.',
      labels: [
        { point: { x: 8, y: 8 }, text: 'a' },
        { point: { x: 6, y: 6 }, text: 'b' },
      ],
    });
    assert.deepEqual(
      [second.size, outline(second), second.root.setup?.toMove],
      [9, 'f4 C7', 'white'],
    );
  });

  const untidy = [
    ['no size or game type', '(;B[hh];W[ig])', 'H8 i9'],
    ['the game type of Go', '(;GM[1]SZ[15];B[hh])', 'H8'],
    ['a property that begins with a digit', '(;5A[I8]SW[True];B[hh])', 'H8'],
    ['a stray character', '(;FF[4] + GM[4];B[hh])', 'H8'],
    ['a stray bracket', '(;C[a]\x1b[0m;B[hh])', 'H8'],
    ['empty nodes', '(;;B[hh];;W[ig];)', 'H8 i9'],
    ['all moves in the root', '(;SZ[15]B[hh]W[ig]B[gj])', 'H8 i9 G6'],
    ['the size after the moves', '(;B[aa]SZ[19])', 'A19'],
    ['the size in a node of its own', '(;GM[4];SZ[19];B[aa])', 'A19'],
    ['the size again in a variation', '(;SZ[15];B[hh](;W[ii]SZ[15])(;W[jj]))', 'H8 (i7) (j6)'],
    ['a size given twice over', '(;SZ[9:9];B[aa])', 'A9'],
    ['no first semicolon', '(SZ[9];B[aa])', 'A9'],
    ['long property names', '(;SiZe[9];Black[aa];White[bb])', 'A9 b8'],
    ['one colour moving twice', '(;W[hh];W[ig])', 'h8 i9'],
    ['both ways to pass', '(;B[hh];W[];B[tt])', 'H8 pass PASS'],
    ['tt as a point of the largest board', '(;SZ[20];B[tt])', 'T1'],
    ['variations from the root', '(;(;B[hh])(;B[aa]))', '(H8) (A15)'],
    ['variations that open together', '(;B[hh]((;W[aa])(;W[bb]))(;W[cc]))', 'H8 (a15) (b14) (c13)'],
    ['an empty first variation', '(;B[hh](;)(;W[ig]))', 'H8 (_) (i9)'],
    [
      'the same point in two variations',
      '(;B[hh](;W[aa];B[bb])(;W[bb];B[aa]))',
      'H8 (a15 B14) (b14 A15)',
    ],
    ['a point played again once erased', '(;B[hh];AE[hh];W[hh])', 'H8 + h8'],
    ['brackets and semicolons in a comment', '(;C[(;B[aa\\])];B[hh])', 'H8'],
    ['a comment that looks like PSQ', '(;C[\nPiskvorky 20x20, 1:1, 0\n1,1,0\n];B[hh])', 'H8'],
  ];
  for (const [what, text, expected] of untidy) {
    it(`accepts ${what}`, () => {
      assert.equal(outline(gameIn(text)), expected);
      assert.equal(gameIn(text).problem, undefined);
    });
  }

  it('undoes escapes and soft line breaks', () => {
    const game = gameIn('(;PB[a\\]b\\\\]PW[two\nlines]C[one\\\nline\nnext])');
    assert.deepEqual(game.names, ['a]b\\', 'two lines']);
    assert.equal(game.root.notes?.comment, 'oneline\nnext');
  });

  it('takes brackets that were not escaped as text, where they pair up', () => {
    const game = gameIn('(;PB[Ada [2d]]PW[Bo []C[see [1] :) ok];B[hh])');
    assert.deepEqual(
      [game.names, game.root.notes?.comment, outline(game), game.problem],
      [['Ada [2d]', 'Bo ['], 'see [1] :) ok', 'H8', undefined],
    );
  });

  it('joins a comment in a node of its own to the move before', () => {
    assert.equal(gameIn('(;B[hh]C[a];C[b])').root.next?.notes?.comment, 'a\n\nb');
  });

  it('keeps the labels of both nodes, and the names of both event and game', () => {
    const { root, event } = gameIn('(;EV[Cup]GN[Final];B[hh]LB[aa:A][cc:C];LB[bb:B][cc:D])');
    assert.deepEqual(
      root.next?.notes?.labels.map(({ text }) => text),
      ['A', 'D', 'B'],
    );
    assert.equal(event, 'Cup · Final');
  });

  it('keeps a rectangle of set-up stones as its corners', () => {
    assert.deepEqual(gameIn('(;AB[cd:ab])').root.setup?.patches, [
      { colour: 'black', from: { x: 0, y: 1 }, to: { x: 2, y: 3 } },
    ]);
  });

  it('understands results in English and Chinese, and keeps any other', () => {
    const verdictOf = (result: string): unknown => gameIn(`(;RE[${result}])`).verdict;
    assert.deepEqual(verdictOf('W+Time'), { kind: 'win', winner: 'white', by: 'time' });
    assert.deepEqual(verdictOf('黑胜'), { kind: 'win', winner: 'black' });
    assert.deepEqual(verdictOf('和棋'), { kind: 'draw' });
    assert.deepEqual(verdictOf('Black left'), { kind: 'other', text: 'Black left' });
    assert.equal(verdictOf('?'), undefined);
  });

  it('knows Renju by the name of an opening rule, and assumes no rule', () => {
    assert.equal(gameIn('(;RU[Soosyrv-8])').rule, 'renju');
    assert.equal(gameIn('(;RU[Japanese])').rule, undefined);
  });

  const faulty = [
    ['cut-short', '(;B[hh]\n;W[ig]\n;B[i', 3, '', 'H8 i9'],
    ['cut-short', '(;B[hh]\n(;W[ig])\n(;W[aa])\n', 3, '', 'H8 (i9) (a15)'],
    ['occupied', '(;B[hh]\n;W[ig]\n;B[hh]\n;W[aa])', 3, 'H8', 'H8 i9'],
    ['occupied', '(;AB[aa:cc]\n;W[bb])', 2, 'B14', ''],
    ['occupied', '(;B[hh](;W[aa];B[aa];W[bb])\n(;W[cc]))', 1, 'A15', 'H8 (a15) (c13)'],
    ['off-board', '(;SZ[9];B[aa]\n\n;W[ja])', 3, '', 'A9'],
    ['off-board', '(;SZ[9]AB[aa:jj])', 1, '', ''],
    ['not-a-move', '(;B[hh]\r\n;W[h8])', 2, 'W[h8]', 'H8'],
    ['stray-bracket', '(;B[hh]\n);W[ii];B[jj])', 2, ')', 'H8'],
    ['stray-bracket', '(;B[hh]C[see] :) ok];W[ii])', 1, ')', 'H8'],
    ['stray-bracket', '(;B[hh]\n;Wii];B[jj])', 2, ']', 'H8'],
    ['stray-bracket', '(;B[hh];[ii];B[jj])', 1, ']', 'H8'],
    ['unsupported-size', '(;\nSZ[25];B[aa])', 2, '25', ''],
    ['unsupported-size', '(;SZ[15:19];B[aa])', 1, '15:19', ''],
  ] as const;
  for (const [cause, text, line, subject, good] of faulty) {
    it(`reports ${cause} in ${JSON.stringify(text)}, and keeps the good moves`, () => {
      assert.deepEqual(gameIn(text).problem, { cause, line, subject });
      assert.equal(outline(gameIn(text)), good);
    });
  }

  it('reads the games after a faulty one', () => {
    const games = gamesIn('(;B[hh];W[hh])\n(;B[aa])');
    assert.deepEqual(games.map(outline), ['H8', 'A15']);
    assert.deepEqual(
      games.map(({ problem }) => problem?.cause),
      ['occupied', undefined],
    );
  });

  it('reads the games after one that is cut short', () => {
    const games = gamesIn('(;SZ[15];B[hh];W[ii]\n(;SZ[9]PB[Bo];B[aa])\n(;B[hh];W[hh])');
    assert.deepEqual(
      games.map((game) => [outline(game), game.names[0], game.problem?.cause, game.problem?.line]),
      [
        ['H8 i7', '', 'cut-short', 2],
        ['A9', 'Bo', undefined, undefined],
        ['H8', '', 'occupied', 3],
      ],
    );
  });

  it('reports a cut wherever it falls, and shows no move that the whole file lacks', () => {
    const text = fixture('collection.sgf').split('\n(;FF')[0];
    const whole = outline(gameIn(text)).replace(/[()]/g, '');
    for (let length = 2; length < text.length; length++) {
      const game = gameIn(text.slice(0, length));
      assert.equal(game.problem?.cause, 'cut-short', `at ${length}`);
      assert.ok(whole.startsWith(outline(game).replace(/[()]| \(?_/g, '')), `at ${length}`);
    }
  });
});
