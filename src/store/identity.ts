import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createSecureContext, type SecureContext } from 'node:tls';

/** This installation's key and certificate, made on first use. Throws if the file cannot be had. */
export async function loadIdentity(path: string): Promise<SecureContext> {
  if (!existsSync(path)) await create(path);
  const pem = await readFile(path);
  return createSecureContext({ key: pem, cert: pem, minVersion: 'TLSv1.3' });
}

/** Unlike a rename, a link never replaces: when two windows race, both end up with the winner's. */
async function create(path: string): Promise<void> {
  const { makeCertificate } = await import('./certificate');
  const draft = `${path}.${crypto.randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, await makeCertificate(), { mode: 0o600, flush: true });
    await link(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}
