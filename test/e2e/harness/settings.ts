import { inPrivateNetwork } from '../../../scripts/private-network';

export type Settings = Record<string, unknown>;

/** A bare window, whose dialogs are part of the page and whose game stays off a real network. */
export const userSettings: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.reduceMotion': 'on',
  'window.dialogStyle': 'custom',
  'window.confirmBeforeClose': 'never',
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  ...(inPrivateNetwork ? {} : { 'gomoku.discovery': false, 'gomoku.host.address': '127.0.0.1' }),
};
