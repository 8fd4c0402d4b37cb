import * as vscode from 'vscode';
import type { BadAddress } from '../../net/address';
import type { DialFailure } from '../../net/dial';

/** An input box's message turns some text into links that run commands, so none quotes the input. */
export function badAddressWords(bad: BadAddress): string {
  switch (bad) {
    case 'empty':
      return vscode.l10n.t("Type the host's address, such as 192.168.1.20.");
    case 'too-long':
      return vscode.l10n.t('That is too long to be an address.');
    case 'only-port':
      return vscode.l10n.t(
        "That is only a number. Type the host's address too, such as 192.168.1.20:15155.",
      );
    case 'bad-port':
      return vscode.l10n.t('A port is a whole number from 1 to {0}.', 65535);
    case 'bad-scheme':
      return vscode.l10n.t(
        'Gomoku does not connect by that kind of link. Leave out everything up to the two slashes.',
      );
    case 'has-path':
      return vscode.l10n.t('An address has nothing after a slash. Leave that part out.');
    case 'bad-ipv4':
      return vscode.l10n.t(
        'An IPv4 address is four numbers from 0 to 255, with dots between them.',
      );
    case 'leading-zero':
      return vscode.l10n.t(
        'A number with a leading zero can be read in two ways. Leave the zero out.',
      );
    case 'bad-ipv6':
      return vscode.l10n.t(
        'That is not an IPv6 address. To add a port to one, put the address in square brackets.',
      );
    case 'unspecified':
      return vscode.l10n.t("That means every address. Type one of those on the host's board.");
    case 'bad-name':
      return vscode.l10n.t(
        'A host name has only letters, digits, hyphens and single dots, with no spaces.',
      );
  }
}

export function dialFailureWords(
  cause: Exclude<DialFailure['cause'], 'cancelled'>,
  port: number,
  platform: NodeJS.Platform,
): string {
  switch (cause) {
    case 'refused':
      return vscode.l10n.t(
        'The connection was refused: nobody is hosting on port {0} there. Ask your colleague to choose Host a game, and check the port.',
        port,
      );
    case 'unknown-name':
      return vscode.l10n.t(
        "No machine of that name was found. Check the spelling, or use the numeric address on the host's board.",
      );
    case 'timeout':
      return vscode.l10n.t(
        "The connection timed out after 5 seconds. The host's firewall may be blocking port {0}: ask them to allow it, or swap who hosts.",
        port,
      );
    case 'unreachable':
      return platform === 'darwin'
        ? vscode.l10n.t(
            'That address cannot be reached. Allow VS Code under System Settings > Privacy & Security > Local Network, and check that you are on the same network.',
          )
        : vscode.l10n.t(
            'That address cannot be reached. Check that you are on the same network, and that no VPN is in the way.',
          );
    case 'other':
      return vscode.l10n.t(
        'The connection failed. Check the address; “Gomoku: Show Log” has the system’s reason.',
      );
  }
}
