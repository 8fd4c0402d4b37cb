import type { Rule } from '../../game/five';
import type { Colour, Point } from '../../game/point';
import type { BoardView, Mark, Preferences } from '../board-view';

export interface StepView {
  /** For the move list: "H8", or the word for a pass, the start or a set-up. */
  readonly name: string;
  readonly move: { readonly colour: Colour; readonly point: Point | null } | null;
  /** The moves made since the board was empty or set up, this one included. */
  readonly moves: number;
  /** The step in words: "Move 12: white H8". */
  readonly heading: string;
  /** What the rules make of the move: a five, a foul, a line of six that does not win. */
  readonly remark: string;
  readonly comment: string;
  /** The ways in which the record goes on. Empty unless there are several. */
  readonly variations: readonly string[];
  /** Which of the previous step's variations this is. */
  readonly variation: number;
  readonly board: BoardView;
}

export interface GameView {
  readonly players: readonly { readonly name: string; readonly colour: Colour | null }[];
  /** The result, the event and the date, as far as the record gives them. */
  readonly facts: readonly string[];
  readonly rule: Rule;
  readonly rules: readonly { readonly rule: Rule; readonly name: string }[];
  readonly index: number;
  readonly count: number;
}

export interface FindingView {
  readonly at: number;
  readonly severe: boolean;
  /** For the move list: a sign such as "??", and the name of the better move. */
  readonly sign: string;
  readonly better: string;
  readonly text: string;
  /** The label of the button that shows the better move or the win. */
  readonly action: string;
  readonly marks: readonly Mark[];
}

export interface ReviewView {
  /** From 0 to 1 while the review runs. */
  readonly progress: number | null;
  /** Whether every step of the line has been judged. */
  readonly complete: boolean;
  readonly status: string;
  /** Black's chance to win at each step of the record's line, in percent. */
  readonly chances: readonly (number | null)[];
  readonly findings: readonly FindingView[];
}

/**
 * Everything that the viewer's page shows. It holds every step of the line, so that stepping needs
 * no round trip to the extension.
 */
export interface StudyView {
  readonly preferences: Preferences;
  readonly numbers: boolean;
  /** What is wrong with the file, or with this game of it. */
  readonly problem: { readonly text: string; readonly hasLine: boolean } | null;
  /** Null, with no steps, when the file was refused. */
  readonly game: GameView | null;
  readonly steps: readonly StepView[];
  /** The page goes to `at` when it loads and whenever `jump` changes, and is otherwise ahead of it. */
  readonly cursor: { readonly jump: number; readonly at: number; readonly playsOut: boolean };
  /** The steps after `from` are not in the record. */
  readonly detour: { readonly from: number; readonly text: string } | null;
  readonly notice: { readonly id: number; readonly text: string } | null;
  readonly review: ReviewView | null;
}
