import assert from 'node:assert/strict';
import * as v from 'valibot';
import { MatchLog } from '../../src/game/match-log';
import { makeAddress, parseAddress } from '../../src/net/address';
import {
  DRAW_OFFER,
  EXTENSION,
  FRAME_BYTES,
  FrameReader,
  makeFrame,
  MOVE,
  PAYLOAD_BYTES,
} from '../../src/net/frame';
import { makeGreeting, parseGreeting } from '../../src/net/greeting';
import { intentOf } from '../../src/net/intent-frame';
import { makeMessage, Message, MessageReader } from '../../src/net/message';
import { roughly, type Target } from './fuzzer';
import { JSON_WORDS, MATCH_ID, sampleEntries, TERMS } from './sample-match';

export function networkTargets(): Target[] {
  const messages: Message[] = [
    { type: 'hello', name: 'Ada', match: MATCH_ID },
    { type: 'welcome', name: '李明', terms: TERMS, match: MATCH_ID },
    { type: 'have', entries: 3 },
    { type: 'action', intent: { kind: 'offer', offer: 'draw' }, answers: 2 },
    { type: 'clock', ms: 1200 },
    { type: 'bye', reason: 'exit' },
  ];
  const move = makeFrame(MOVE, { point: { x: 7, y: 7 }, colour: 'white' });
  const addresses = [
    '192.168.1.20:15155',
    '[fe80::1%eth0]:80',
    'tcp://ada-pc.local/',
    '李明：５０００',
  ];
  return [
    {
      name: 'frames',
      seeds: [Buffer.concat([makeGreeting(), move, makeFrame(DRAW_OFFER)])],
      words: ['\x01', '\x05', '\0\0\0\0'],
      run: readFrames,
    },
    {
      name: 'messages',
      seeds: [messages, sampleEntries()].map((some) => Buffer.concat(some.map(makeMessage))),
      words: JSON_WORDS,
      run: readMessages,
    },
    {
      // Most changes to a stream only break its framing, so this target frames its input afterwards.
      name: 'message-json',
      seeds: [...messages, ...sampleEntries()].map((message) =>
        Buffer.from(JSON.stringify(message)),
      ),
      words: JSON_WORDS,
      run: (input) => readMessages(framed(input)),
    },
    {
      name: 'address',
      seeds: addresses.map((address) => Buffer.from(address)),
      words: [
        ':',
        '::',
        '.',
        '。',
        '[',
        ']',
        '%',
        '%25',
        '/',
        '://',
        ' ',
        '0x',
        'xn--',
        '\u200b',
        '\n',
      ],
      run: readAddress,
    },
  ];
}

/** What a reader gives must not depend on where the network cuts the stream. */
function readWholeAndCut<T>(input: Buffer, readAll: (chunks: Buffer[]) => T): T {
  const size = 1 + (((input.at(-1) ?? 0) + input.length) % (2 * FRAME_BYTES));
  const chunks = Array.from({ length: Math.ceil(input.length / size) }, (_, index) =>
    input.subarray(index * size, (index + 1) * size),
  );
  const whole = readAll([input]);
  assert.deepEqual(readAll(chunks), whole);
  return whole;
}

function readFrames(input: Buffer): string {
  const frames = readWholeAndCut(input, (chunks) => {
    const reader = new FrameReader();
    return chunks.flatMap((chunk) => reader.read(chunk));
  });
  assert.equal(frames.length, Math.floor(input.length / FRAME_BYTES));
  const kinds = frames.map((frame) => (parseGreeting(frame) ? 'greeting' : intentOf(frame)?.kind));
  return kinds.slice(0, 3).join();
}

function readMessages(input: Buffer): string {
  const results = readWholeAndCut(input, (chunks) => {
    const reader = new MessageReader();
    const read = [];
    for (const chunk of chunks) {
      read.push(...reader.read(chunk));
      if (read.at(-1)?.ok === false) break;
    }
    return read;
  });
  const log = new MatchLog(TERMS);
  let outcome = 'nothing';
  for (const result of results) {
    if (!result.ok) return `${outcome} ${result.error}`;
    const message = result.value;
    assert.ok(v.is(Message, message), 'A message was read that its own schema refuses.');
    outcome =
      message.type === 'event' || message.type === 'chat'
        ? (log.add(message) ?? 'entry')
        : message.type;
  }
  return `${outcome} ${roughly(log.entries.length)}`;
}

/** The frames that would carry `json`, whatever it holds. */
function framed(json: Buffer): Buffer {
  const [pieceBytes, more] = [PAYLOAD_BYTES - 1, 0x80];
  const frames = [];
  for (let start = 0; start < json.length; start += pieceBytes) {
    const piece = json.subarray(start, start + pieceBytes);
    const head = piece.length | (start + pieceBytes < json.length ? more : 0);
    frames.push(makeFrame(EXTENSION, { payload: Buffer.concat([Buffer.of(head), piece]) }));
  }
  return Buffer.concat(frames);
}

/** An address that is accepted is remembered as text, so that text must mean the same. */
function readAddress(input: Buffer): string {
  const address = parseAddress(input.toString(), 15155);
  if (!address.ok) return address.error;
  assert.deepEqual(parseAddress(makeAddress(address.value), 1), address);
  return address.value.host.replace(/\w+/g, 'a').slice(0, 8);
}
