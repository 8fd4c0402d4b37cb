import { isIPv4, isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import { fail, ok, type Result } from '../game/result';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export const DEFAULT_PORT = 15155;
export const MAX_HOST_PORT = 65000;
const MAX_PORT = 65535;
const MAX_TEXT = 500;

export type BadAddress =
  | 'empty'
  | 'too-long'
  | 'only-port'
  | 'bad-port'
  | 'bad-scheme'
  | 'has-path'
  | 'bad-ipv4'
  | 'leading-zero'
  | 'bad-ipv6'
  | 'unspecified'
  | 'bad-name';

export function makeAddress({ host, port }: Address): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

export function parsePort(text: string, max: number = MAX_PORT): number | undefined {
  const digits = asTyped(text);
  const port = /^\d+$/.test(digits) ? Number(digits) : 0;
  return port >= 1 && port <= max ? port : undefined;
}

/** Reads an address as people type or paste it. */
export function parseAddress(text: string, defaultPort: number): Result<Address, BadAddress> {
  if (text.length > MAX_TEXT) return fail('too-long');
  const bare = outOfSentence(asTyped(text));
  const [, scheme, authority, path] = /^(?:([a-z]+):\/\/)?([^/]*)(.*)$/is.exec(bare) ?? [];
  if (scheme && !/^(tcp|https?)$/i.test(scheme)) return fail('bad-scheme');
  if (path.length > 1) return fail('has-path');
  if (!authority) return fail('empty');
  // In a URL the % before an IPv6 zone is itself escaped.
  const [hostText, portText] = split(scheme ? authority.replace('%25', '%') : authority);
  const host = parseHost(hostText);
  if (!host.ok) return host;
  const port = portText === undefined ? defaultPort : parsePort(portText);
  return port ? ok({ host: host.value, port }) : fail('bad-port');
}

/** Undoes a Chinese keyboard's full-width forms, and drops the invisible marks that chat apps add. */
function asTyped(text: string): string {
  const narrow = text.normalize('NFKC').replaceAll('。', '.').replaceAll('【', '[');
  return narrow
    .replaceAll('】', ']')
    .replace(/\p{Cf}/gu, '')
    .trim();
}

/** Drops the quotation marks around a pasted address, and the full stop or comma after its digits. */
function outOfSentence(text: string): string {
  return text
    .replace(/^["'`“‘「]+|["'`”’」]+[.,]?$/g, '')
    .replace(/(?<=\d)[.,]$/, '')
    .trim();
}

function split(authority: string): [host: string, port?: string] {
  const parts =
    /^\[(.*)\](?:(?:\s*:\s*|\s+)(.*))?$/.exec(authority) ??
    /^([^:\s]*)\s*:\s*([^:\s]*)$/.exec(authority) ??
    /^(\S+%[^:\s]+):(\S*)$/.exec(authority) ??
    /^(\S+)\s+(\d\S*)$/.exec(authority);
  return parts ? [parts[1], parts.at(2)] : [authority];
}

function parseHost(host: string): Result<string, BadAddress> {
  if (/^\d*$/.test(host)) return fail('only-port');
  if (host === '0.0.0.0' || host === '::') return fail('unspecified');
  if (isIPv4(host) || isIPv6(host)) return ok(host);
  if (/:.*:/.test(host)) return fail('bad-ipv6');
  // Some systems read 010 as ten and others as eight.
  if (/^[\d.,]+$/.test(host)) return fail(/(^|\.)0\d/.test(host) ? 'leading-zero' : 'bad-ipv4');
  const name = /^[\p{L}\p{M}\p{N}._-]+$/u.test(host) ? domainToASCII(host) : '';
  return /^([\w-]{1,63}\.)*[\w-]{1,63}\.?$/.test(name) && !isIPv4(name)
    ? ok(name)
    : fail('bad-name');
}
