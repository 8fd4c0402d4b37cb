import { parentPort } from 'node:worker_threads';
import { analyse } from './analysis';
import { decide, timeFor } from './decision';
import type { Answers, Request } from './worker-messages';

function answer({ task, askedAt, stop }: Request): Answers[keyof Answers] {
  const isCancelled = (): boolean => Atomics.load(stop, 0) !== 0;
  if (task.kind === 'analyse') {
    return analyse(task.position, { deadline: performance.now() + task.budgetMs, isCancelled });
  }
  const time = timeFor(task.question, Math.max(0, Date.now() - askedAt));
  return decide(task.question, { ...time, isCancelled });
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request)));
