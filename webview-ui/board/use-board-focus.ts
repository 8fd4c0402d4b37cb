import { useEffect } from 'preact/hooks';

/** A page without the focus leaves it alone, so no move or offer takes it from the editor. */
function catchFocus(): void {
  const adrift = document.hasFocus() && document.activeElement === document.body;
  if (!adrift || getSelection()?.type === 'Range') return;
  document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
}

/**
 * Gives the board the focus whenever the page has it and no control does: on coming to the page,
 * after a click on its background, and after a render that removed the pressed button.
 */
export function useBoardFocus(): void {
  useEffect(catchFocus);
  useEffect(() => {
    addEventListener('focus', catchFocus);
    addEventListener('click', catchFocus);
    return () => {
      removeEventListener('focus', catchFocus);
      removeEventListener('click', catchFocus);
    };
  }, []);
}
