import assert from 'node:assert/strict';
import fc from 'fast-check';
import { EXTENSION, makeFrame, MOVE, parseFrame } from '../../src/net/frame';
import { makeGreeting, mismatchWith, parseGreeting } from '../../src/net/greeting';
import { makeMessage, MessageReader } from '../../src/net/message';

const golden = (hex) => Buffer.concat([Buffer.from(hex.replaceAll(' ', ''), 'hex')], 144);
const read = (bytes) => [...new MessageReader().read(bytes)];
const chat = (text) => ({ type: 'chat', seat: 'first', number: 1, text });

describe('the bytes on the wire', () => {
  it("of a move are FiveChess's", () => {
    assert.deepEqual(
      makeFrame(MOVE, { point: { x: 7, y: 14 }, colour: 'white' }),
      golden('9000 01 00 07000000 0e000000 01000000'),
    );
  });

  it('of a greeting are the magic and the version', () => {
    const greeting = golden(
      '9000 05 00 00000000 00000000 00000000 5653434f44452d474f4d4f4b5500 0100',
    );
    assert.deepEqual(makeGreeting(), greeting);
    assert.equal(parseGreeting(parseFrame(greeting)), 1);
    assert.deepEqual([0, 1, 2].map(mismatchWith), ['they-are-older', undefined, 'they-are-newer']);
  });

  it('of an event carry its stamp', () => {
    const intent = { kind: 'move', point: { x: 3, y: 4 } };
    assert.deepEqual(
      makeMessage({ type: 'event', number: 258, answers: 257, ms: 1000, seat: 'second', intent }),
      golden('9000 01 00 03000000 04000000 00000000 020100000000 010100000000 e80300000000 01'),
    );
  });

  it('of an action have the number 0', () => {
    assert.deepEqual(
      makeMessage({ type: 'action', answers: 5, intent: { kind: 'accept', offer: 'draw' } }),
      golden('9000 03 00 00000000 00000000 00000000 000000000000 050000000000'),
    );
  });

  it('of anything else are JSON, in pieces of 127 bytes', () => {
    const json = Buffer.from('{"type":"heartbeat"}').toString('hex');
    assert.deepEqual(
      makeMessage({ type: 'heartbeat' }),
      golden(`9000 05 00 ${'00'.repeat(12)} 14 ${json}`),
    );
    const long = makeMessage(chat('x'.repeat(100)));
    assert.deepEqual([long.length, long[16], long[144 + 16]], [288, 0xff, 24]);
  });
});

describe('the message reader', () => {
  it('gives back what was written, wherever the stream is cut', () => {
    const count = fc.integer({ min: 1, max: 2 ** 48 - 1 });
    const intent = fc.oneof(
      fc.record({
        kind: fc.constant('move'),
        point: fc.record({ x: fc.integer(), y: fc.integer() }),
      }),
      fc.record({
        kind: fc.constantFrom('offer', 'accept', 'decline'),
        offer: fc.constantFrom('draw', 'rematch'),
      }),
    );
    const seat = fc.constantFrom('first', 'second');
    const message = fc.oneof(
      fc.record({ type: fc.constant('action'), intent, answers: count }),
      fc.record({
        type: fc.constant('event'),
        intent,
        answers: count,
        number: count,
        ms: count,
        seat,
      }),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 500, size: 'max' }).map(chat),
    );
    const property = fc.property(
      fc.array(message),
      fc.integer({ min: 1, max: 400 }),
      (messages, size) => {
        const bytes = Buffer.concat(messages.map(makeMessage));
        const reader = new MessageReader();
        const received = [];
        for (let at = 0; at < bytes.length; at += size)
          received.push(...reader.read(bytes.subarray(at, at + size)));
        assert.deepEqual(
          received.map(({ value }) => value),
          JSON.parse(JSON.stringify(messages)),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('counts chat as people do: 500 families fit, and 501 letters do not', () => {
    assert.equal(read(makeMessage(chat('👨‍👩‍👧‍👦'.repeat(500))))[0].ok, true);
    assert.equal(read(makeMessage(chat('x'.repeat(501))))[0].error, 'malformed');
  });

  it('stops at a message that never ends, a frame that it does not know, or a path for an id', () => {
    const more = makeFrame(EXTENSION, { payload: Buffer.alloc(128, 0xff) });
    assert.deepEqual(read(Buffer.concat(Array(600).fill(more))), [
      { ok: false, error: 'too-long' },
    ]);
    assert.equal(read(makeFrame(9))[0].error, 'unknown-frame');
    assert.equal(
      read(makeMessage({ type: 'hello', name: 'x', match: '../../x' }))[0].error,
      'malformed',
    );
  });
});
