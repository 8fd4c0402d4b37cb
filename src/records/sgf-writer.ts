import { childrenOf, type GameRecord, type RecordNode, type Setup } from './record';
import { makeColour, makePatch, makeRule, makeSgfPoint, makeVerdict } from './sgf-values';

/** The whole tree of one game as FF[4], to be saved as UTF-8. */
export function makeSgf(game: GameRecord): string {
  const parts = [`(;FF[4]GM[4]CA[UTF-8]SZ[${game.size}]${factsOf(game)}${contentOf(game.root)}`];
  const pending = [')\n', ...continuationsOf(game.root)];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (typeof next === 'string') parts.push(next);
    else {
      parts.push(`\n;${contentOf(next)}`);
      pending.push(...continuationsOf(next));
    }
  }
  return parts.join('');
}

/** Last first, for a stack. */
function continuationsOf(node: RecordNode): (RecordNode | string)[] {
  const children = childrenOf(node).reverse();
  return children.length > 1 ? children.flatMap((child) => [')', child, '\n(']) : children;
}

function factsOf({ rule, names, coloursUnknown, verdict, event, date }: GameRecord): string {
  const players = coloursUnknown
    ? property('GN', names.filter(Boolean).join(' - '))
    : property('PB', names[0]) + property('PW', names[1]);
  return (
    property('RU', rule && makeRule(rule)) +
    players +
    property('RE', verdict && makeVerdict(verdict)) +
    property('EV', event) +
    property('DT', date)
  );
}

function contentOf({ move, setup, notes }: RecordNode): string {
  const labels = notes?.labels.map(({ point, text }) => `${makeSgfPoint(point)}:${text}`) ?? [];
  return (
    (move ? `${makeColour(move.colour)}[${move.point ? makeSgfPoint(move.point) : ''}]` : '') +
    (setup ? setupOf(setup) : '') +
    (labels.length > 0 ? `LB${labels.map(value).join('')}` : '') +
    property('C', notes?.comment)
  );
}

/** Patches keep their order, because a later one may cover an earlier. */
function setupOf({ patches, toMove }: Setup): string {
  const stones = patches.map((patch, index) => {
    const name = `A${patch.colour ? makeColour(patch.colour) : 'E'}`;
    return (patches[index - 1]?.colour === patch.colour ? '' : name) + value(makePatch(patch));
  });
  return stones.join('') + property('PL', toMove && makeColour(toMove));
}

function property(name: string, text: string | undefined): string {
  return text ? name + value(text) : '';
}

function value(text: string): string {
  return `[${text.replace(/[\\\]]/g, '\\$&')}]`;
}
