import * as vscode from 'vscode';
import { Pace } from '../table/pace';
import type { Room } from '../table/room';
import type { MatchMessage } from '../view/match-message';
import { requestView } from '../view/request-view';

/** Brings a request to a user who cannot see the board: once each, and never in a heap. */
export class RequestNotifier {
  private seen?: string;
  private readonly guestPace = new Pace(3, 60_000);

  constructor(
    private readonly room: Room,
    private readonly answer: (message: MatchMessage) => void,
  ) {}

  async update(mayNotify: boolean): Promise<void> {
    const request = this.current();
    if (!request || request.id === this.seen) return;
    this.seen = request.id;
    if (!mayNotify) return;
    // Anyone on the network can knock. An opponent's offers are limited by the rules.
    if (!this.room.table && !this.guestPace.allows()) return;

    const showBoard = vscode.l10n.t('Show Board');
    const labels = request.buttons.map(({ label }) => label);
    const pressed = await vscode.window.showInformationMessage(request.text, ...labels, showBoard);
    const button = request.buttons.find(({ label }) => label === pressed);
    if (button && this.current()?.id !== request.id) {
      void vscode.window.showInformationMessage(
        vscode.l10n.t('That request is no longer waiting.'),
      );
    } else if (pressed) {
      if (button) this.answer(button.message);
      if (!button || !isRefusal(button.message))
        await vscode.commands.executeCommand('gomoku.showBoard');
    }
  }

  private current(): ReturnType<typeof requestView> {
    return this.room.stage && requestView(this.room.stage);
  }
}

/** Whoever turns a request down from a notification wants to go on with their work. */
function isRefusal(message: MatchMessage): boolean {
  if (message.type === 'answer-guest') return message.answer === 'decline';
  return message.type === 'act' && message.intent.kind === 'decline';
}
