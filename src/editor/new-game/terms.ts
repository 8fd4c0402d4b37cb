import * as vscode from 'vscode';
import { RULES } from '../../game/five';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from '../../game/point';
import {
  makeTimeControl,
  MAX_CLOCK_MINUTES,
  MAX_INCREMENT_SECONDS,
  parseTimeControl,
  type Terms,
} from '../../game/terms';
import { ruleName, ruleWords, termsWords } from '../../view/terms-words';
import { pick, type Row } from '../ask';

const USUAL_CLOCKS = ['3+2', '5+3', '10+5'];

type Edit = (terms: Terms) => Promise<Terms | undefined>;

/** The terms once the user presses Done. Escape, at any depth, gives undefined. */
export async function editTerms(terms: Terms): Promise<Terms | undefined> {
  const { rule, size, opening, clock, drawConcedes } = terms;
  const edit = await pick<Edit | 'done'>(vscode.l10n.t('Terms'), [
    { label: `$(check) ${vscode.l10n.t('Done')}`, description: termsWords(terms), value: 'done' },
    { label: vscode.l10n.t('Rules'), description: ruleName(rule), value: editRule },
    { label: vscode.l10n.t('Board size'), description: `${size}×${size}`, value: editSize },
    {
      label: vscode.l10n.t('Opening'),
      description: labelOf(openingRows(), opening),
      value: editOpening,
    },
    {
      label: vscode.l10n.t('Clock'),
      description: clock ? makeTimeControl(clock) : vscode.l10n.t('No clock'),
      value: editClock,
    },
    {
      label: vscode.l10n.t('Draw offers'),
      description: labelOf(drawRows(), drawConcedes),
      value: editDraws,
    },
  ]);
  if (edit === 'done') return terms;
  const edited = await edit?.(terms);
  return edited && editTerms(edited);
}

async function editRule(terms: Terms): Promise<Terms | undefined> {
  const rows = RULES.map((value) => ({ value, label: ruleName(value), detail: ruleWords(value) }));
  const rule = await pick(vscode.l10n.t('Rules'), rows, terms.rule);
  return rule && { ...terms, rule, size: rule === 'renju' ? DEFAULT_SIZE : terms.size };
}

async function editSize(terms: Terms): Promise<Terms | undefined> {
  const isRenju = terms.rule === 'renju';
  const sizes = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, i) => MIN_SIZE + i);
  const rows = (isRenju ? [DEFAULT_SIZE] : sizes).map((value) => ({
    value,
    label: `${value}×${value}`,
    description: isRenju ? vscode.l10n.t('Renju is played on this size only') : undefined,
  }));
  const size = await pick(vscode.l10n.t('Board size'), rows, terms.size);
  return size ? { ...terms, size } : undefined;
}

async function editOpening(terms: Terms): Promise<Terms | undefined> {
  const opening = await pick(vscode.l10n.t('Opening'), openingRows(), terms.opening);
  return opening && { ...terms, opening };
}

async function editDraws(terms: Terms): Promise<Terms | undefined> {
  const drawConcedes = await pick(vscode.l10n.t('Draw offers'), drawRows(), terms.drawConcedes);
  return drawConcedes === undefined ? undefined : { ...terms, drawConcedes };
}

async function editClock(terms: Terms): Promise<Terms | undefined> {
  const current = terms.clock ? makeTimeControl(terms.clock) : 'none';
  const usual = USUAL_CLOCKS.map((value) => ({
    value,
    label: value,
    description: vscode.l10n.t(
      '{0} minutes each, and {1} seconds more for every move',
      ...value.split('+'),
    ),
  }));
  const rows = [
    { value: 'none', label: vscode.l10n.t('No clock') },
    ...usual,
    { value: 'typed', label: vscode.l10n.t('Type a time…') },
  ];
  const isListed = rows.some(({ value }) => value === current);
  const choice = await pick(vscode.l10n.t('Clock'), rows, isListed ? current : 'typed');
  if (choice === 'none') return { ...terms, clock: null };
  const text = choice === 'typed' ? await askClock(terms.clock ? current : '') : choice;
  const clock = parseTimeControl(text ?? '');
  return clock && { ...terms, clock };
}

function askClock(value: string): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title: vscode.l10n.t('Clock'),
    prompt: vscode.l10n.t('Minutes for each player, plus seconds for every move, such as 15+10'),
    value,
    ignoreFocusOut: true,
    validateInput: (text) =>
      parseTimeControl(text)
        ? undefined
        : vscode.l10n.t(
            'Type minutes (up to {0}), a plus sign and whole seconds (up to {1}), such as 15+10.',
            MAX_CLOCK_MINUTES,
            MAX_INCREMENT_SECONDS,
          ),
  });
}

function openingRows(): Row<Terms['opening']>[] {
  return [
    {
      value: 'free',
      label: vscode.l10n.t('Free'),
      detail: vscode.l10n.t('Black moves first, which is an advantage.'),
    },
    {
      value: 'swap2',
      label: vscode.l10n.t('Swap2'),
      detail: vscode.l10n.t(
        'One player places three stones and the other picks a colour, which makes it fair.',
      ),
    },
  ];
}

function drawRows(): Row<boolean>[] {
  return [
    {
      value: false,
      label: vscode.l10n.t('Even'),
      detail: vscode.l10n.t('An accepted offer is a draw.'),
    },
    {
      value: true,
      label: vscode.l10n.t('House rule'),
      detail: vscode.l10n.t('An accepted offer scores as a loss for whoever made it.'),
    },
  ];
}

function labelOf<T>(rows: readonly Row<T>[], value: T): string | undefined {
  return rows.find((row) => row.value === value)?.label;
}
