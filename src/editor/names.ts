export const BOARD_VIEW_TYPE = 'gomoku.board';
export const RECORD_VIEW_TYPE = 'gomoku.record';

/** In `workspaceState`: the ticket of the match that this window is playing. */
export const TICKET_KEY = 'ticket';
