import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { memo } from '../memo';
import './move-list.css';

/** A move redraws and lays out only its own block, so move 200 costs what move 2 does. */
const MOVES_PER_BLOCK = 12;

const Block = memo(({ first, moves }: { first: number; moves: readonly string[] }): JSX.Element => (
  <div class="move-block">
    {moves.map((name, i) => (
      <div role="listitem">
        <span class="number">{first + i + 1} </span>
        {name}
      </div>
    ))}
  </div>
));

export const MoveList = memo(({ moves }: { moves: readonly string[] }): JSX.Element => {
  const firsts = Array.from(
    { length: Math.ceil(moves.length / MOVES_PER_BLOCK) },
    (_, block) => block * MOVES_PER_BLOCK,
  );
  return (
    <div class="moves">
      <h2 class="section-title" id="moves-title">
        {l10n.t('Moves')}
      </h2>
      <div class="newest-last" role="group" aria-labelledby="moves-title" tabIndex={0}>
        {moves.length === 0 ? (
          <p class="muted">{l10n.t('No moves yet.')}</p>
        ) : (
          <div role="list">
            {firsts.map((first) => (
              <Block first={first} moves={moves.slice(first, first + MOVES_PER_BLOCK)} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
});
