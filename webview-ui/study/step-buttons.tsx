import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Cursor } from './use-cursor';

interface IconButtonProps {
  readonly label: string;
  /** The icon, as a path in a box of 16 by 16. */
  readonly path: string;
  readonly disabled: boolean;
  readonly onClick: () => void;
}

export const BACK_ICON = 'M10 3.5 5.5 8l4.5 4.5';
export const FORWARD_ICON = 'm6 3.5 4.5 4.5L6 12.5';

/** `aria-disabled` leaves the focus on a button that has just reached the end of the line. */
export function IconButton({ label, path, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      class="icon-button"
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}

export function StepButtons({ cursor, last }: { cursor: Cursor; last: number }): JSX.Element {
  const { at, goTo, stepBy } = cursor;
  return (
    <div class="step-buttons">
      <IconButton
        label={l10n.t('First move')}
        path="M12 3.5 7.5 8l4.5 4.5M4 3.5v9"
        disabled={at === 0}
        onClick={() => goTo(0)}
      />
      <IconButton
        label={l10n.t('Previous move')}
        path={BACK_ICON}
        disabled={at === 0}
        onClick={() => stepBy(-1)}
      />
      <IconButton
        label={l10n.t('Next move')}
        path={FORWARD_ICON}
        disabled={at === last}
        onClick={() => stepBy(1)}
      />
      <IconButton
        label={l10n.t('Last move')}
        path="M4 3.5 8.5 8 4 12.5M12 3.5v9"
        disabled={at === last}
        onClick={() => goTo(last)}
      />
    </div>
  );
}
