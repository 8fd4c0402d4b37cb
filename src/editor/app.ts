import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Intent } from '../game/event';
import type { Match } from '../game/match';
import type { PlayedRound } from '../game/played-round';
import { isUnderWay } from '../game/round';
import { DEFAULT_TERMS, Terms } from '../game/terms';
import type { Ticket } from '../store/journals';
import { giveHint } from '../table/hint';
import { playedRound } from '../table/keeper';
import { Room } from '../table/room';
import type { Table } from '../table/table';
import type { MatchMessage } from '../view/match-message';
import { showAbout } from './about';
import { Display } from './display';
import { forgetColleague } from './forget-colleague';
import { act, enterAddress, mayEndMatch } from './match-commands';
import { TICKET_KEY } from './names';
import type { Desk } from './new-game/desk';
import { joinAt } from './new-game/join';
import { newGame } from './new-game/new-game';
import { resume } from './new-game/resume';
import { Library } from './records/library';
import { type EditorSurroundings, surroundingsOf } from './surroundings';

/** In `globalState`: the terms of the last game that the user started. */
const TERMS_KEY = 'terms';

export type CommandName = keyof App['commands'];

/** Joins the commands and the board's messages to the room and the library. */
export class App {
  readonly library: Library;
  private readonly around: EditorSurroundings;
  private readonly room: Room;
  private readonly display: Display;

  readonly commands = {
    newGame: (): unknown => newGame(this.desk(), this.lastTerms()),
    offerDraw: (): unknown => this.act({ kind: 'offer', offer: 'draw' }),
    takeBack: (): unknown => this.act({ kind: 'offer', offer: 'take-back' }),
    resign: (): unknown => this.act({ kind: 'resign' }),
    hint: (): unknown => this.atTable((table) => giveHint(table, this.around.computer)),
    exit: (): unknown => this.exit(),
    showBoard: (): unknown => this.hasGame() && this.display.panel.reveal(),
    toggleBoard: (): unknown =>
      this.display.panel.visible ? this.display.panel.dispose() : this.run('showBoard'),
    enterAddress: (): unknown => enterAddress(this.room),
    review: (): unknown => this.library.review(),
    saveRound: (): unknown => this.library.saveRound(),
    copyMoves: (): unknown => this.library.copyMoves(),
    openPastGame: (): unknown => this.library.openPastGame(),
    openRecord: (uri: unknown): unknown =>
      this.library.openRecord(uri instanceof vscode.Uri ? uri : undefined),
    openClipboard: (): unknown => this.library.openClipboard(),
    forgetColleague: (): unknown => forgetColleague(this.around.colleagues),
    showLog: (): unknown => this.around.showLog(),
    about: (): unknown => showAbout(this.context.extension),
  };

  static async start(context: vscode.ExtensionContext): Promise<App> {
    l10n.config({ contents: vscode.l10n.bundle ?? {} });
    const app = new App(context);
    const ticket = context.workspaceState.get<Ticket>(TICKET_KEY);
    if (ticket) await resume(app.desk(), ticket, 'kept');
    app.saveTicket();
    return app;
  }

  private constructor(private readonly context: vscode.ExtensionContext) {
    const around = (this.around = surroundingsOf(context));
    const room = (this.room = new Room(around));
    const matchChanged = new vscode.EventEmitter<void>();
    this.display = new Display(context, room, (message) => void this.receive(message));
    this.library = new Library({
      extensionUri: context.extensionUri,
      history: around.history,
      computer: around.computer,
      currentRound: () => this.currentRound(),
      mayAnalyse: () => this.mayAnalyse(),
      onDidChangeMatch: matchChanged.event,
    });
    room.on('change', () => {
      this.saveTicket();
      matchChanged.fire();
    });
    context.subscriptions.push(
      { dispose: () => room.suspend() },
      this.display,
      this.library,
      matchChanged,
      vscode.window.onDidChangeWindowState(({ focused }) => focused && room.redial()),
    );
  }

  async run(command: CommandName, argument?: unknown): Promise<void> {
    await this.commands[command](argument);
  }

  /** Takes back the board's tab after a reload. */
  adoptPanel(panel: vscode.WebviewPanel): void {
    if (this.room.stage) this.display.panel.adopt(panel);
    else panel.dispose();
  }

  /** Each attempt to start a game has its own, so leave to end the old one is not carried over. */
  private desk(): Desk {
    const { room, around } = this;
    let mayEnd: Match | undefined;
    return {
      room,
      around,
      mayEndMatch: async () => {
        if (room.table?.match !== mayEnd && !(await mayEndMatch(room, vscode.l10n.t('End Game'))))
          return false;
        mayEnd = room.table?.match;
        return true;
      },
      started: (terms) => {
        this.display.panel.reveal();
        if (terms) void this.context.globalState.update(TERMS_KEY, terms);
      },
    };
  }

  private receive(message: MatchMessage): unknown {
    const { stage, table } = this.room;
    switch (message.type) {
      case 'act':
        return table && act(table, message.intent);
      case 'say':
        return table?.say(message.text);
      case 'draft':
        return table?.keepDraft(message.text);
      case 'answer-guest':
        return stage?.kind === 'lobby' && stage.answer(message.guest, message.answer);
      case 'join-instead': {
        const other = stage?.kind === 'lobby' && stage.others.find(({ id }) => id === message.id);
        return other && joinAt(this.desk(), other.address, 'extension');
      }
      case 'retry':
        return stage?.kind === 'joining'
          ? joinAt(this.desk(), stage.address, stage.expecting)
          : table?.emit('retry');
      case 'copy':
        return vscode.env.clipboard.writeText(message.text);
      case 'command':
        return this.run(message.command);
      case 'hide':
        return this.display.panel.dispose();
    }
  }

  private act(intent: Intent): unknown {
    return this.atTable((table) => act(table, intent));
  }

  /** The board is where the outcome shows, so it comes into view. */
  private atTable(command: (table: Table) => Promise<void>): Promise<void> | undefined {
    const { table } = this.room;
    if (!this.hasGame()) return undefined;
    if (!this.display.panel.visible) this.display.panel.reveal();
    if (!table)
      void vscode.window.showInformationMessage(vscode.l10n.t('The game has not begun yet.'));
    return table && command(table);
  }

  private async exit(): Promise<void> {
    if (!this.hasGame() || !(await mayEndMatch(this.room, vscode.l10n.t('Exit')))) return;
    this.room.exit();
    this.display.panel.dispose();
  }

  /** Says so, if there is none. */
  private hasGame(): boolean {
    if (this.room.stage) return true;
    const start = vscode.l10n.t('New Game');
    void vscode.window
      .showInformationMessage(vscode.l10n.t('No game is in progress.'), start)
      .then((answer) => (answer ? this.run('newGame') : undefined));
    return false;
  }

  private lastTerms(): Terms {
    return v.parse(v.fallback(Terms, DEFAULT_TERMS), this.context.globalState.get(TERMS_KEY));
  }

  private saveTicket(): void {
    const { workspaceState } = this.context;
    const { ticket } = this.room;
    if (workspaceState.get(TICKET_KEY) !== ticket) void workspaceState.update(TICKET_KEY, ticket);
  }

  private currentRound(): PlayedRound | undefined {
    const { table } = this.room;
    if (!table) return undefined;
    const { round, finished } = table.match;
    const shown = round.position.moves.length > 0 ? round : finished.at(-1);
    return shown && playedRound(table.seating, shown, this.around.nameOf);
  }

  private mayAnalyse(): boolean {
    const { table } = this.room;
    return !table?.isNetworked || table.ending !== undefined || !isUnderWay(table.match.round);
  }
}
