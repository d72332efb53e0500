import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const BEYOND_LOOPBACK = `Other devices on the network can open it. Over plain HTTP they cannot install it or play
offline: for that, put "fanfare export DIR" on a host with HTTPS.`;

export function whyNotListening(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `You are not allowed to listen on port ${port}. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

export function whereToOpen({ address, family, port }: AddressInfo): string {
  const isEveryInterface = address === '0.0.0.0' || address === '::';
  const isLoopback = address.startsWith('127.') || address === '::1';
  const literal = family === 'IPv6' ? `[${address}]` : address;
  const url = `http://${isEveryInterface ? '127.0.0.1' : literal}:${port}/`;
  const running = `Fanfare is running at ${url} (Ctrl+C stops it)`;
  return isLoopback ? running : `${running}\n${BEYOND_LOOPBACK}`;
}

/** Starts serving the built app, and says where to find it. */
export async function serve(site: string, host: string, port: number): Promise<string> {
  // `dev` reads the folder afresh and forbids HTTP caching, so an upgrade shows at once.
  // The service worker is the app's cache.
  const sendFile = sirv(site, { dev: true });
  const server = createServer((request, response) => {
    // The app fetches whole files, and a backward range would make sirv throw.
    delete request.headers.range;
    sendFile(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(whyNotListening(cause as NodeJS.ErrnoException, host, port), { cause });
  }
  return whereToOpen(server.address() as AddressInfo);
}
