import { setTimeout } from 'node:timers/promises';

/** How long anything may take: generous, since several editors can share one busy core. */
export const PATIENCE_MS = 90_000;

const RETRY_MS = 50;

/** Repeats an attempt until it stops throwing. When time is up, its last error is the failure. */
export async function eventually<T>(
  attempt: () => T | Promise<T>,
  timeout = PATIENCE_MS,
): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(RETRY_MS);
    }
  }
}
