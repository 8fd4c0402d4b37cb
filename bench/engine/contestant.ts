import { basename } from 'node:path';
import { type EngineFailure, LEVELS } from '../../src/engine/computer';
import { moveAtLevel } from '../../src/engine/levels';
import { OutsideEngine, type Reply } from '../../src/engine/outside-engine';
import type { Random } from '../../src/engine/random';
import { deadlinesFor } from '../../src/engine/time-control';
import type { Position } from '../../src/game/position';
import { ok, type Result } from '../../src/game/result';
import { programAt } from './command-line';

export interface Contestant {
  readonly name: string;
  readonly turnMs: number;
  move(position: Position): Promise<Result<Reply, EngineFailure>>;
  end(): void;
}

const PATIENCE_MS = 10_000;

/** `level1` to `level5`, or the path of a Gomocup program. */
export function contestantNamed(name: string, turnMs: number, random: Random): Contestant {
  const level = LEVELS.find((each) => name === `level${each}`);
  if (!level) return programContestant(name, turnMs);
  const move = (position: Position): Promise<Result<Reply, never>> => {
    const askedAt = performance.now();
    const time = deadlinesFor({ turnMs }, askedAt);
    const chosen = moveAtLevel(position, level, time, Math.floor(random() * 2 ** 30));
    return Promise.resolve(ok({ move: chosen, ms: performance.now() - askedAt }));
  };
  return { name, turnMs, move, end: (): void => undefined };
}

export function programContestant(path: string, turnMs: number): Contestant {
  const program = programAt(path);
  let engine: OutsideEngine | undefined;
  const end = (): void => {
    engine?.end();
    engine = undefined;
  };
  const move = async (position: Position): Promise<Result<Reply, EngineFailure>> => {
    engine ??= new OutsideEngine(program);
    const reply = await engine.move(position, { turnMs, patienceMs: PATIENCE_MS });
    if (!reply.ok) end();
    return reply;
  };
  return { name: basename(path), turnMs, move, end };
}
