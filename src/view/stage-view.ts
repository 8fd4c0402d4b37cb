import type { Stage } from '../table/room';
import { joiningView, lobbyView, type Setting } from './lobby-view';
import type { MatchView } from './match-view';
import { tableView } from './table-view';

export function stageView(stage: Stage, setting: Setting): MatchView {
  switch (stage.kind) {
    case 'lobby':
      return lobbyView(stage, setting);
    case 'joining':
      return joiningView(stage, setting);
    case 'table':
      return tableView(stage, setting);
  }
}
