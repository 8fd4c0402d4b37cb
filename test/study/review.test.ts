import assert from 'node:assert/strict';
import type { Analysis, Computer } from '../../src/engine/computer';
import { parsePoint, type Point, pointName } from '../../src/game/point';
import { fail, ok } from '../../src/game/result';
import { recordOf } from '../../src/records/round-record';
import { Desk } from '../../src/study/desk';
import { judge } from '../../src/study/judgement';
import { FIRST_LOOK_MS, SECOND_LOOK_MS, SECOND_LOOKS } from '../../src/study/review';
import { startStudy } from '../../src/study/study';
import { deskView } from '../../src/view/study/desk-view';
import { gameIn, gamesIn } from '../records/outline';
import { sampleRound } from './sample-round';

const at = (name: string): Point => parsePoint(name, 15)!;
const says = (best: string, winChance: number): Analysis => ({ best: at(best), winChance });
const wins = (line: string): Analysis => {
  const forcedWin = line.split(' ').map(at);
  return { best: forcedWin[0], winChance: 1, forcedWin };
};

describe('the judgement of a line', () => {
  const findings = (moves: string, ...analyses: Analysis[]): string[] =>
    judge(startStudy(gameIn(moves)).line, analyses).findings.map(
      ({ at, kind, colour, better }) => `${at} ${colour} ${kind} ${pointName(better[0]!, 15)}`,
    );

  it('gives every chance from black’s side, and a five without asking', () => {
    const { line } = startStudy(gameIn('a1 a2 b1 b2 c1 c2 d1 d2 e1'));
    const { chances } = judge(line, [says('h8', 0.75), says('h8', 0.25)]);
    assert.deepEqual([chances[0], chances[1], chances[2], chances[9]], [0.75, 0.75, undefined, 1]);
  });

  it('marks a move by how much it gave away', () => {
    const first = [says('h8', 0.5), says('i9', 0.5)];
    assert.deepEqual(findings('h8 a1', ...first, says('i8', 0.6)), []);
    assert.deepEqual(findings('h8 a1', ...first, says('i8', 0.75)), ['2 white mistake I9']);
    assert.deepEqual(findings('h8 a1', ...first, says('i8', 0.95)), ['2 white blunder I9']);
  });

  it('leaves the stones of a Swap2 opening unmarked', () => {
    const analyses = [says('a1', 0.95), says('a1', 0.5)];
    const marked = (openingMoves?: number) =>
      judge(startStudy(recordOf(sampleRound(1, { openingMoves }))).line, analyses).findings.length;
    assert.deepEqual([marked(), marked(3)], [1, 0]);
  });

  it('marks a small loss that is most of what the player had left', () => {
    const first = [says('h8', 0.85), says('i9', 0.15)];
    assert.deepEqual(findings('h8 a1', ...first, says('i8', 0.92)), []);
    assert.deepEqual(findings('h8 a1', ...first, says('i8', 0.98)), ['2 white mistake I9']);
  });

  it('marks the move that allows a forced win, unless the game was lost already', () => {
    const first = says('h8', 0.85);
    assert.deepEqual(findings('h8 a1', first, says('i9', 0.15), wins('i8')), [
      '2 white allowed-win I9',
    ]);
    assert.deepEqual(findings('h8 a1', first, says('i9', 0.01), wins('i8')), []);
  });

  it('does not blame the move that the engine would have played', () => {
    assert.deepEqual(findings('h8', says('h8', 0.5), says('i9', 1)), []);
  });

  it('marks a forced win that was let go, and not one that was put off', () => {
    assert.deepEqual(findings('a1', wins('h8 i9 j8'), says('h8', 0.3)), ['1 black missed-win H8']);
    assert.deepEqual(findings('a1', wins('h8 i9 j8'), says('h8', 0)), []);
    assert.deepEqual(findings('a1 b1', wins('h8 i9 j8'), says('b1', 0.3), wins('h8')), []);
  });

  it('counts a foul as lost', () => {
    const { line } = startStudy(gameIn('h8 a1 i8 a3 j9 a5 j10 a7 j8'), 'renju');
    assert.equal(judge(line, []).chances.at(-1), 0);
  });
});

interface Rig {
  desk: Desk;
  asked: { moves: number; budgetMs: number; signal: AbortSignal }[];
  progress: number[];
  run(): Promise<void>;
}

describe('a review', () => {
  /** A desk whose engine answers from `opinion`, and notes what it was asked. */
  function deskWith(
    text: string,
    opinion: (moves: number, desk: Desk) => Analysis | undefined,
  ): Rig {
    const asked: Rig['asked'] = [];
    const progress: number[] = [];
    const desk = new Desk(gamesIn(text), () => {
      const state = desk.review?.state;
      if (state?.kind === 'running') progress.push(state.done);
    });
    const analyse: Computer['analyse'] = async ({ moves }, budgetMs, signal) => {
      asked.push({ moves: moves.length, budgetMs, signal });
      const analysis = opinion(moves.length, desk);
      return analysis ? ok(analysis) : fail('worker-died');
    };
    const run = (): Promise<void> => desk.startReview(Promise.resolve({ analyse } as Computer));
    return { desk, asked, progress, run };
  }
  const even = (): Analysis => says('o15', 0.5);

  it('looks at every step, then longer before a swing, with rising progress', async () => {
    const { desk, asked, progress, run } = deskWith('h8 i9 j10', (moves) =>
      moves < 2 ? even() : says('o15', moves === 2 ? 0.9 : 0.1),
    );
    await run();
    assert.deepEqual(
      asked.map(({ moves, budgetMs }) => [moves, budgetMs]),
      [...[0, 1, 2, 3].map((moves) => [moves, FIRST_LOOK_MS]), [1, SECOND_LOOK_MS]],
    );
    assert.deepEqual(progress, [...new Set(progress)].sort());
    assert.ok(progress.length === 6 && progress[5] <= 1);
    assert.equal(desk.review?.state.kind, 'finished');
    assert.deepEqual(
      desk.review.judgement.findings.map((finding) => finding.at),
      [2],
    );
  });

  it('asks for less than 8 seconds of thought for 40 moves', () => {
    assert.ok(41 * FIRST_LOOK_MS + SECOND_LOOKS * SECOND_LOOK_MS < 8000);
  });

  for (const why of ['cancelled', 'forbidden'] as const) {
    it(`stops the engine when ${why}, and later goes on from there`, async () => {
      let stops = 1;
      const { desk, asked, run } = deskWith('h8 i9 j10', (moves, desk) => {
        if (moves === 2 && stops-- > 0) desk.stopReview(why);
        return even();
      });
      await run();
      assert.deepEqual([desk.review?.state.kind, asked[2].signal.aborted], [why, true]);
      assert.deepEqual(desk.review?.judgement.chances, [0.5, 0.5, undefined, undefined]);
      await run();
      assert.deepEqual(
        asked.map(({ moves }) => moves),
        [0, 1, 2, 2, 3],
      );
    });
  }

  it('says so when the engine dies or cannot be loaded', async () => {
    const { desk, run } = deskWith('h8 i9', (moves) => (moves < 1 ? even() : undefined));
    await run();
    assert.equal(desk.review?.state.kind, 'failed');
    await desk.startReview(Promise.reject(new Error('no engine')));
    assert.equal(desk.review?.state.kind, 'failed');
  });

  it('keeps what a variation shares with the line that was reviewed', async () => {
    const { desk, asked, run } = deskWith('(;B[hh](;W[aa])(;W[bb]))', even);
    await run();
    desk.step(1);
    desk.vary(1);
    assert.deepEqual(desk.review?.judgement.chances, [0.5, 0.5, undefined]);
    await run();
    assert.equal(asked.length, 4);
  });

  it('is dropped when the rule, the game or the file changes', async () => {
    const changes = [
      (desk: Desk) => desk.chooseRule('renju'),
      (desk: Desk) => desk.openGame(1),
      (desk: Desk) => desk.replaceGames(gamesIn('h8')),
    ];
    for (const change of changes) {
      const { desk, asked, run } = deskWith('(;B[hh];W[ii])(;B[aa])', (_, desk) => {
        change(desk);
        return even();
      });
      await run();
      assert.deepEqual([desk.review, asked.length], [undefined, 1]);
    }
  });

  it('plays a missed win out from the position before the miss', async () => {
    const { desk, run } = deskWith('h8 a1 i8 a3 j8 a5 o15', (moves) =>
      moves === 6 ? wins('k8 l8 g8') : even(),
    );
    await run();
    desk.showBetter(7);
    const preferences = { discreet: false, sound: false, confirmMoves: false, showForbidden: true };
    const { steps, cursor, detour, review } = deskView(desk, { preferences, numbers: true });
    assert.deepEqual(
      steps.slice(6).map(({ name }) => name),
      ['A5', 'K8', 'L8', 'G8'],
    );
    assert.deepEqual([cursor.at, cursor.playsOut, detour?.from], [7, true, 6]);
    assert.equal(steps[9].remark, 'Black has five in a row.');
    assert.equal(review?.findings.at(-1)?.text, 'A missed win. K8 wins by force.');
  });
});
