import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves a built app on loopback as a plain static host would, under a sub-path.
 * `intercept(file, response)` may answer a request itself, by returning true.
 */
export async function serve({ folder = 'dist', path = '/family/games/', port = 0 } = {}) {
  const site = {
    folder,
    url: '',
    intercept: () => false,
    async stop() {
      server.close();
      server.closeAllConnections();
      if (server.listening) await once(server, 'close');
    },
  };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    if (!site.intercept(request.url, response)) sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}${path}`;
  return site;
}
