import type { EditorWindow } from '../../test/e2e/harness';

export const PROBE = __dirname;

export interface Report {
  /** The longest, since `Probe: Watch Stalls`. */
  readonly stallMs: number;
  /** Loading the product's entry point and calling `activate`. */
  readonly activationMs: number;
  readonly heapUsed: number;
  /** The part of the heap that is compiled code. */
  readonly code: number;
  readonly rss: number;
  /** One name for each open socket, server, timer and the like. */
  readonly resources: string[];
}

export async function report(window: EditorWindow): Promise<Report> {
  await window.runCommand('Probe: Report');
  const text = await window.prefilled();
  await window.input.press('Escape');
  return JSON.parse(text);
}
