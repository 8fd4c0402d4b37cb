import * as l10n from '@vscode/l10n';
import { columnName, pointName } from '../../game/point';
import { colourAt } from '../../game/position';
import type { Step } from '../../study/step';
import type { RecordNode } from '../../study/study';
import { boardView, forbiddenMarks, type Mark } from '../board-view';
import { foulName } from '../refusal-words';
import { moveName } from '../round-words';
import type { StepView } from './study-view';

const LETTERS = 26;

export function stepViews(steps: readonly Step[], showForbidden: boolean): StepView[] {
  return steps.map((step, at) => {
    const { node, position, choices } = step;
    const name = at === 0 ? l10n.t('Start') : nodeName(node, position.size);
    const variations = choices.length > 1 ? choices : [];
    return {
      name,
      move: node.move ?? null,
      moves: position.moves.length,
      heading: headingOf(step, name),
      remark: remarkOn(step),
      comment: node.notes?.comment ?? '',
      variations: variations.map((variation) => nodeName(variation, position.size)),
      variation: at === 0 ? 0 : Math.max(0, steps[at - 1].continuations.indexOf(node)),
      board: boardView(position, {
        ghost: position.ending ? null : position.toMove,
        marks: marksOn(step, variations, showForbidden),
      }),
    };
  });
}

function nodeName({ move, setup }: RecordNode, size: number): string {
  if (move) return moveName(move.point, size);
  return setup ? l10n.t('Set-up') : l10n.t('No move');
}

function headingOf({ node: { move }, position }: Step, name: string): string {
  const number = position.moves.length;
  if (move?.colour === 'black') return l10n.t('Move {0}: black {1}', number, name);
  if (move) return l10n.t('Move {0}: white {1}', number, name);
  return position.toMove === 'black'
    ? l10n.t('{0}: black to move', name)
    : l10n.t('{0}: white to move', name);
}

function remarkOn({ remark, position: { ending } }: Step): string {
  if (remark === 'idle-overline')
    return l10n.t('Six or more in a row do not win under these rules.');
  if (remark) return l10n.t('This move is {0}.', foulName(remark));
  if (!ending) return '';
  if (ending.reason === 'five')
    return ending.winner === 'black'
      ? l10n.t('Black has five in a row.')
      : l10n.t('White has five in a row.');
  return ending.reason === 'passes' ? l10n.t('Both players passed.') : l10n.t('The board is full.');
}

/** One mark a point. The author's label says more than a variation's letter, so it replaces it. */
function marksOn(step: Step, variations: readonly RecordNode[], showForbidden: boolean): Mark[] {
  const { node, position, remark } = step;
  const marks: Mark[] = showForbidden ? forbiddenMarks(position) : [];
  for (const [index, { move }] of variations.entries()) {
    const text = index < LETTERS ? columnName(index) : String(index + 1);
    const name = l10n.t('variation {0}', text);
    if (move?.point) marks.push({ point: move.point, kind: 'variation', name, text });
  }
  for (const { point, text } of node.notes?.labels ?? []) {
    // Opening libraries leave labels under stones, where they would hide the stone's colour.
    if (colourAt(position, point)) continue;
    const name = l10n.t('label {0}', text);
    marks.push({ point, kind: 'variation', name, text: abridge(text) });
  }
  if (node.move?.point && remark && remark !== 'idle-overline')
    marks.push({ point: node.move.point, kind: 'forbidden', name: foulName(remark) });
  return [...new Map(marks.map((mark) => [pointName(mark.point, position.size), mark])).values()];
}

/** A point has room for two Latin letters, or one Chinese character. */
function abridge(label: string): string {
  return /^(?:[ -~]{1,2}|.)/su.exec(label)?.[0] ?? '';
}
