import * as vscode from 'vscode';
import { DEFAULT_LEVEL, type Level, LEVELS } from '../../engine/computer';
import type { Seat } from '../../game/event';
import type { Terms } from '../../game/terms';
import { colourName, levelName } from '../../view/player-words';
import { pick, type Row } from '../ask';
import type { Desk } from './desk';

let lastLevel: Level | 'program' = DEFAULT_LEVEL;

export async function playComputer(desk: Desk, terms: Terms): Promise<void> {
  const strengths = desk.around.program() ? [...LEVELS, 'program' as const] : LEVELS;
  const rows = strengths.map((value) => ({
    value,
    label: levelName(value),
    description: levelWords(value),
  }));
  const level = await pick(vscode.l10n.t('Play the computer: how strong?'), rows, lastLevel);
  const seat =
    level && (await pick(vscode.l10n.t('Play the computer: which side?'), seatRows(terms)));
  if (!level || !seat || !(await desk.mayEndMatch())) return;
  lastLevel = level;
  desk.room.playComputer(terms, seat, level);
  desk.started(terms);
}

function levelWords(level: Level | 'program'): string {
  if (level === 'program') return vscode.l10n.t('The program in the setting gomoku.engine.path');
  if (level === 1) return vscode.l10n.t('Level 1: it overlooks things');
  return level === 5 ? vscode.l10n.t('Level 5: full strength') : vscode.l10n.t('Level {0}', level);
}

function seatRows({ opening }: Terms): Row<Seat>[] {
  if (opening === 'swap2') {
    return [
      { value: 'first', label: vscode.l10n.t('You place the opening stones') },
      { value: 'second', label: vscode.l10n.t('The computer places the opening stones') },
    ];
  }
  return [
    { value: 'first', label: colourName('black'), description: vscode.l10n.t('You move first') },
    {
      value: 'second',
      label: colourName('white'),
      description: vscode.l10n.t('The computer moves first'),
    },
  ];
}
