import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FindingView, StepView } from '../../src/view/study/study-view';
import { memo } from '../memo';
import './step-list.css';

/** A step redraws and lays out only its own block, so a long game costs what a short one does. */
const STEPS_PER_BLOCK = 12;

interface Props {
  readonly steps: readonly StepView[];
  readonly at: number;
  /** The steps after this one are a detour. */
  readonly lastRecorded: number;
  readonly findings?: readonly FindingView[];
  readonly onChoose: (at: number) => void;
}

export function StepList(props: Props): JSX.Element {
  const { steps, at } = props;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // It reports at once, and again whenever the graph or a note takes some of the list's room.
    const observer = new ResizeObserver(([{ target }]) => keepInSight(target, at));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [at, steps]);
  // The start has a block of its own, which leaves black's moves in the left column.
  const blocks = [[0, 1]];
  for (let from = 1; from < steps.length; from += STEPS_PER_BLOCK)
    blocks.push([from, from + STEPS_PER_BLOCK]);
  return (
    <div
      class="step-list"
      ref={list}
      role="listbox"
      tabIndex={0}
      aria-label={l10n.t('Moves')}
      aria-activedescendant={idOf(at)}
    >
      {blocks.map(([from, to]) => (
        <Block {...props} from={from} to={to} at={at >= from && at < to ? at : -1} />
      ))}
    </div>
  );
}

const Block = memo((props: Props & { from: number; to: number }): JSX.Element => {
  const { steps, from, to, lastRecorded, findings, onChoose } = props;
  return (
    <div class="step-block">
      {steps.slice(from, to).map(({ name, move, moves, comment, variations }, offset) => {
        const at = from + offset;
        const isTried = at > lastRecorded;
        const finding = isTried ? undefined : findings?.find((each) => each.at === at);
        return (
          <div
            id={idOf(at)}
            class={isTried ? 'tried' : undefined}
            role="option"
            aria-selected={at === props.at}
            title={finding?.text}
            onClick={() => onChoose(at)}
          >
            {move && <span class={`number ${move.colour}`}>{moves} </span>}
            {name}
            {finding && (
              <span class={finding.severe ? 'finding severe' : 'finding'}>
                <b aria-hidden="true">{finding.sign}</b>
                <span aria-hidden="true">{finding.better}</span>
                <span class="visually-hidden">{finding.text}</span>
              </span>
            )}
            {comment && <Sign label={l10n.t('has a comment')} path="M2 2.5h8v5.5H6l-2 2v-2H2z" />}
            {variations.length > 0 && (
              <Sign label={l10n.t('variations follow')} path="M1.5 6H5l5-3.5M5 6l5 3.5" />
            )}
          </div>
        );
      })}
    </div>
  );
});

function Sign({ label, path }: { label: string; path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 12 12" role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}

function idOf(at: number): string {
  return `step-${at}`;
}

/** `scrollIntoView` would scroll the sidebar too, and take the buttons out from under the pointer. */
function keepInSight(list: Element, at: number): void {
  const option = document.getElementById(idOf(at));
  if (!option) return;
  const [outer, inner] = [list.getBoundingClientRect(), option.getBoundingClientRect()];
  list.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
}
