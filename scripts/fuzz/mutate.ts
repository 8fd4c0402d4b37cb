import { between, type Random } from '../../src/engine/random';

export interface Materials {
  readonly random: Random;
  readonly words: readonly Buffer[];
  readonly corpus: readonly Buffer[];
}

const MAX_BYTES = 128 * 1024;
const EDGE_BYTES = [0, 1, 0x7f, 0x80, 0xff];
const EDGE_NUMBERS = ['0', '-1', '1', '8', '15', '20', '21', '0.5', '65536', '4294967296', '1e999'];

/** Each gives the bytes that take the place of a randomly chosen `piece` of the input. */
type Mutation = (piece: Buffer, materials: Materials) => Buffer;

const MUTATIONS: readonly Mutation[] = [
  () => Buffer.alloc(0),
  (piece, { random }) => changeByte(piece, (byte) => byte ^ (1 << between(random, 0, 7))),
  (piece, { random }) => changeByte(piece, (byte) => byte + between(random, -2, 2)),
  (piece, { random }) => changeByte(piece, () => pick(random, EDGE_BYTES)),
  (piece, { random }) =>
    Buffer.from(piece.toString('latin1').replace(/\d+/, pick(random, EDGE_NUMBERS)), 'latin1'),
  (_, { random, words }) => pick(random, words),
  (piece, { random, words }) => Buffer.concat([pick(random, words), piece]),
  (piece, { random }) => repeat(piece, random),
  (piece, { random, words }) => Buffer.concat([repeat(pick(random, words), random), piece]),
  (_, { random, corpus }) => {
    const other = pick(random, corpus);
    return other.subarray(...span(other, random));
  },
];

export function mutate(input: Buffer, materials: Materials): Buffer {
  const { random } = materials;
  let bytes = input;
  do {
    const [start, end] = span(bytes, random);
    const piece = pick(random, MUTATIONS)(bytes.subarray(start, end), materials);
    bytes = Buffer.concat([bytes.subarray(0, start), piece, bytes.subarray(end)]);
  } while (random() < 0.5);
  return bytes.subarray(0, random() < 0.05 ? between(random, 0, bytes.length) : MAX_BYTES);
}

/** Short spans are the likeliest. */
function span({ length }: Buffer, random: Random): [start: number, end: number] {
  const start = between(random, 0, length);
  return [start, Math.min(length, start + between(random, 0, 2 ** between(random, 0, 8)))];
}

function changeByte(piece: Buffer, change: (byte: number) => number): Buffer {
  return Buffer.concat([Buffer.of(change(piece[0] ?? 0)), piece.subarray(1)]);
}

/** Now and then thousands of times, to find deep recursion and quadratic time. */
function repeat(piece: Buffer, random: Random): Buffer {
  const times = random() < 0.05 ? between(random, 1000, 50_000) : between(random, 2, 5);
  return Buffer.alloc(Math.min(MAX_BYTES, piece.length * times), piece.length > 0 ? piece : 0);
}

function pick<T>(random: Random, items: readonly T[]): T {
  return items[between(random, 0, items.length - 1)];
}
