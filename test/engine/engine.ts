import { join } from 'node:path';
import { loadBundled } from '../../bench/engine/bundled';
import type * as searching from './searching';

export const { analyse, decide, forgetTranspositions, moveAtLevel, think } = loadBundled<
  typeof searching
>(join(__dirname, 'searching.ts'));
