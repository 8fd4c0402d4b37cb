// Prints the table in docs/speed.md: every part, or those named as arguments.
import { exitWith } from '../scripts/programs';
import { Editor, type EditorWindow, productVsix } from '../test/e2e/harness';
import { measureComputer } from './computer';
import { measureLan } from './lan';
import { measureClicks, measureIdling, measureLongMatch } from './match';
import type { Measurement } from './measurement';
import { PROBE } from './probe/report';
import { measureHistory, measureInEditor, measureReaders } from './records';
import { measureStartUp } from './start-up';

type Part = () => Measurement[] | Promise<Measurement[]>;

function inOneWindow(measure: (window: EditorWindow) => Promise<Measurement[]>): Part {
  return async () => {
    const editor = await Editor.start({ extensions: [await productVsix(), PROBE] });
    try {
      return await measure(await editor.openWindow());
    } finally {
      await editor.close();
    }
  };
}

const parts: Record<string, Part> = {
  clicks: measureClicks,
  'long-match': measureLongMatch,
  idling: measureIdling,
  'start-up': measureStartUp,
  lan: measureLan,
  computer: inOneWindow(measureComputer),
  viewer: inOneWindow(measureInEditor),
  history: measureHistory,
  readers: measureReaders,
};

exitWith(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  if (names.some((name) => !(name in parts))) {
    throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);
  }
  for (const name of names) {
    for (const { what, value, unit, detail } of await parts[name]()) {
      console.log(
        `| ${what} | ${Number(value.toPrecision(3))} ${unit}${detail ? ` (${detail})` : ''} |`,
      );
    }
  }
  return true;
});
