// The parts that search, which tests load as one bundle for its speed. They share its board.
export { analyse } from '../../src/engine/analysis';
export { decide } from '../../src/engine/decision';
export { moveAtLevel } from '../../src/engine/levels';
export { think } from '../../src/engine/think';
export { forgetTranspositions } from '../../src/engine/transpositions';
