import * as v from 'valibot';
import { PlayedRound } from '../game/played-round';
import { makeSgfPoint, parseSgfPoint } from '../records/sgf-values';

const FORMAT = '1';
const PASS = '--';

/** From the user's side, or from black's where two people shared the board. */
const RESULTS = ['won', 'lost', 'drawn', 'unfinished'] as const;

/**
 * The columns that a line begins with. They are all that sorting and scoring need, so a list of
 * thousands parses the JSON of only the rounds that it shows.
 */
export interface ListedRound {
  readonly id: string;
  readonly endedAt: number;
  readonly opponentId: string;
  readonly result: (typeof RESULTS)[number];
  readonly json: string;
}

/** The moves are two letters each, and stay packed until the round is opened. */
const Details = v.object({
  ...v.omit(PlayedRound, ['id', 'endedAt', 'opponentId']).entries,
  moves: v.pipe(v.string(), v.regex(/^(?:[a-t]{2}|--)*$/)),
});
const DetailsJson = v.pipe(v.string(), v.parseJson(), Details);
export type RoundDetails = v.InferOutput<typeof Details>;

/** Each line carries the format, since windows of two versions may append to one file. */
export function makeLine({ id, endedAt, opponentId, moves, ...rest }: PlayedRound): string {
  const packed = moves.map((move) => (move ? makeSgfPoint(move) : PASS)).join('');
  const json = JSON.stringify({ ...rest, moves: packed } satisfies RoundDetails);
  return [FORMAT, column(id), endedAt, column(opponentId), resultOf(rest), json].join('\t');
}

/** Absent for a line that is blank, torn or of another format, or whose columns are damaged. */
export function parseLine(line: string): ListedRound | undefined {
  const columns = line.trim().split('\t');
  const [format, id, time, opponentId, stated, json] = columns;
  if (columns.length !== 6 || format !== FORMAT || !/^\d{1,15}$/.test(time)) return undefined;
  const result = RESULTS.find((each) => each === stated);
  // The moves come last, and a name cannot hold a bare quotation mark, so no torn line ends thus.
  const isWhole = json.endsWith('"}') && json.includes('"moves":"');
  return result && isWhole ? { id, endedAt: Number(time), opponentId, result, json } : undefined;
}

/** True for a torn copy of the round too. */
export function isLineOf(line: string, id: string): boolean {
  return line.trimStart().startsWith(`${FORMAT}\t${column(id)}\t`);
}

/** Absent if they are damaged. */
export function detailsOf({ json }: ListedRound): RoundDetails | undefined {
  const details = v.safeParse(DetailsJson, json);
  return details.success ? details.output : undefined;
}

export function unpack(listed: ListedRound): PlayedRound | undefined {
  const { id, endedAt, opponentId } = listed;
  const details = detailsOf(listed);
  const moves = details?.moves.match(/../g)?.map((pair) => parseSgfPoint(pair) ?? null) ?? [];
  return details && { ...details, id, endedAt, opponentId, moves };
}

function column(key: string): string {
  return key.replace(/[\t\n]/g, ' ');
}

function resultOf({ outcome, user }: Omit<RoundDetails, 'moves'>): ListedRound['result'] {
  if (!outcome) return 'unfinished';
  if (!outcome.winner) return 'drawn';
  return outcome.winner === (user ?? 'black') ? 'won' : 'lost';
}
