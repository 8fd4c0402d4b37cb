const Module = require('node:module');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { getHeapCodeStatistics, setFlagsFromString } = require('node:v8');
const { runInNewContext } = require('node:vm');
const vscode = require('vscode');

let activationMs = 0;

function counted(work) {
  const start = performance.now();
  const result = work();
  activationMs += performance.now() - start;
  return result;
}

// VS Code's own figure counts the other extensions that start at the same moment.
const load = Module._load;
Module._load = function (name, ...rest) {
  if (!/gomoku.*dist.extension\.js$/.test(name)) return load.call(this, name, ...rest);
  const { activate } = counted(() => load.call(this, name, ...rest));
  return { activate: (context) => counted(() => activate(context)) };
};

exports.activate = () => {
  setFlagsFromString('--expose-gc');
  const gc = runInNewContext('gc');
  const stalls = monitorEventLoopDelay({ resolution: 1 });

  vscode.commands.registerCommand('probe.watchStalls', () => {
    stalls.reset();
    stalls.enable();
  });
  // V8 drops unused code when it sees fit, and the megabytes that this frees would hide a leak.
  vscode.commands.registerCommand('probe.flushCode', () => {
    setFlagsFromString('--stress-flush-code');
    gc();
    gc();
    setFlagsFromString('--no-stress-flush-code');
  });
  vscode.commands.registerCommand('probe.report', () => {
    stalls.disable();
    gc();
    gc();
    const { heapUsed, rss } = process.memoryUsage();
    const code = getHeapCodeStatistics();
    const resources = process.getActiveResourcesInfo();
    const value = JSON.stringify({
      activationMs,
      stallMs: stalls.max / 1e6,
      heapUsed,
      code: code.code_and_metadata_size + code.bytecode_and_metadata_size,
      rss,
      resources,
    });
    void vscode.window.showInputBox({ prompt: 'Report', value });
  });
};
