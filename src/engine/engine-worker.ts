import { parentPort } from 'node:worker_threads';
import { analyse } from './analysis';
import { decide } from './decision';
import type { Answers, Request } from './worker-messages';

function answer({ task, askedAt, stop }: Request): Answers[keyof Answers] {
  const isCancelled = (): boolean => Atomics.load(stop, 0) !== 0;
  const now = performance.now();
  return task.kind === 'analyse'
    ? analyse(task.position, { deadline: now + task.budgetMs, isCancelled })
    : decide(task.question, now - Math.max(0, Date.now() - askedAt), isCancelled);
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request)));
