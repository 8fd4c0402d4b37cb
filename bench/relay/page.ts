declare function acquireVsCodeApi(): { postMessage(move: Move): void };

/** The index of a point, and how many stones came before. */
type Move = [point: number, turn: number];

const SIZE = 15;
const editor = acquireVsCodeApi();
let stones = 0;

const nameOf = (point: number): string =>
  `${String.fromCharCode(65 + (point % SIZE))}${SIZE - Math.floor(point / SIZE)}`;

const points = Array.from({ length: SIZE * SIZE }, (_, point) => {
  const cell = document.createElement('div');
  cell.role = 'gridcell';
  cell.ariaLabel = `${nameOf(point)}, empty`;
  cell.onclick = () => {
    const move: Move = [point, stones];
    editor.postMessage(move);
    draw(move);
  };
  return cell;
});

function draw([point, turn]: Move): void {
  const colour = turn % 2 === 0 ? 'black' : 'white';
  points[point].ariaLabel = `${nameOf(point)}, ${colour}`;
  points[point].style.background = colour;
  stones = turn + 1;
}

const grid = document.createElement('div');
grid.role = 'grid';
grid.style.cssText = `display: grid; grid: repeat(${SIZE}, 1fr) / repeat(${SIZE}, 1fr); width: 90vmin; height: 90vmin; background: tan`;
grid.append(...points);
document.body.append(grid);
addEventListener('message', ({ data }: MessageEvent<Move>) => draw(data));
