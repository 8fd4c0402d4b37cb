import * as vscode from 'vscode';
import { otherSeat } from '../game/event';
import { ownAddresses } from '../table/lan';
import type { Room, Stage } from '../table/room';
import type { Setting } from '../view/lobby-view';
import type { MatchMessage } from '../view/match-message';
import { stageView } from '../view/stage-view';
import { statusView, type StatusView } from '../view/status-view';
import { BoardPanel } from './board-panel';
import { RequestNotifier } from './request-notifier';
import { isDiscoveryOn, preferences, textSetting } from './settings';
import { StatusItem } from './status-item';

/** Adapters come and go without notice, so a list of addresses is drawn again this often. */
const ADDRESSES_MS = 3000;

/** Keeps the board, the status bar and notifications in step with the room. */
export class Display implements vscode.Disposable {
  readonly panel: BoardPanel;
  private readonly status = new StatusItem(() => this.statusView());
  private readonly notifier: RequestNotifier;
  private readonly listener: vscode.Disposable;
  private readonly linesRead = new WeakMap<Stage, number>();
  private setting: Setting;
  private isDue = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly room: Room,
    onMessage: (message: MatchMessage) => void,
  ) {
    this.panel = new BoardPanel(context.extensionUri, onMessage, () => this.refresh());
    this.notifier = new RequestNotifier(room, onMessage);
    this.setting = this.readSetting();
    this.listener = vscode.workspace.onDidChangeConfiguration((change) => {
      if (!change.affectsConfiguration('gomoku')) return;
      this.setting = this.readSetting();
      this.refresh();
    });
    room.on('change', () => this.refresh());
  }

  /** Leaves the tab open, so that VS Code brings it back after a reload. */
  dispose(): void {
    clearTimeout(this.timer);
    this.listener.dispose();
    this.status.dispose();
  }

  /** One chunk from the network can hold many changes. They are drawn together. */
  private refresh(): void {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      this.draw();
    });
  }

  private draw(): void {
    const { stage } = this.room;
    const { discreet } = this.setting.preferences;
    clearTimeout(this.timer);
    void this.notifier.update(!this.panel.visible && !discreet);
    this.status.refresh();
    if (!stage) return;
    this.panel.show(() => {
      const view = stageView(stage, this.setting);
      if (view.lobby) this.timer = setTimeout(() => this.refresh(), ADDRESSES_MS);
      return view;
    });
    // Noted now, since the board may be hidden again before the status bar is drawn.
    if (this.panel.visible || !this.linesRead.has(stage))
      this.linesRead.set(stage, linesHeard(stage));
  }

  private statusView(): StatusView | undefined {
    const { stage } = this.room;
    if (!stage) return undefined;
    const unread = linesHeard(stage) - (this.linesRead.get(stage) ?? 0);
    return statusView(stage, unread, this.setting.preferences.discreet);
  }

  private readSetting(): Setting {
    return {
      preferences: preferences(),
      discovery: isDiscoveryOn(),
      remote: this.context.extension.extensionKind === vscode.ExtensionKind.Workspace,
      addresses: (port) => ownAddresses(port, textSetting('host.address')),
    };
  }
}

/** How many lines of chat the opponent has written. */
function linesHeard(stage: Stage): number {
  return stage.kind === 'table' ? stage.log.linesBy[otherSeat(stage.seating.seat)] : 0;
}
