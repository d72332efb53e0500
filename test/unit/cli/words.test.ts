import { expect, test } from 'vitest';
import { parseCommand } from '../../../src/cli/command.ts';
import { whereToOpen, whyNotListening } from '../../../src/cli/serve.ts';

test.each([
  [[], { name: 'serve', host: '127.0.0.1', port: 4173 }],
  [['--port=80', '--host', '::1'], { name: 'serve', host: '::1', port: 80 }],
  [['-p', '0'], { name: 'serve', host: '127.0.0.1', port: 0 }],
  [['export', '--', '-site'], { name: 'export', folder: '-site' }],
  [['export', '-h'], { name: 'help' }],
  [['-v'], { name: 'version' }],
])('understands %j', (args, command) => {
  expect(parseCommand(args)).toEqual(command);
});

test.each([
  [['--prot', '80'], 'no option --prot'],
  [['--constructor'], 'no option --constructor'],
  [['--port'], '--port needs a value'],
  [['--host', '--port', '80'], '--host needs a value'],
  [['--host='], '--host needs a value'],
  [['--help=yes'], '--help takes no value'],
  ...['abc', '-1', '65536', '80.5', '0x50'].map((port) => [['--port', port], `not "${port}"`]),
  [['exprot', 'site'], 'no command "exprot"'],
  [['export'], 'needs a folder'],
  [['export', ''], 'needs a folder'],
  [['export', 'my', 'site'], 'one folder'],
  [['export', 'site', '--port', '80'], '--port is for serving'],
])('refuses %j', (args, cause) => {
  expect(() => parseCommand(args)).toThrow(cause);
});

test.each([
  ['127.0.0.1', 'IPv4', 'http://127.0.0.1:80/', false],
  ['::1', 'IPv6', 'http://[::1]:80/', false],
  ['0.0.0.0', 'IPv4', 'http://127.0.0.1:80/', true],
  ['192.0.2.7', 'IPv4', 'http://192.0.2.7:80/', true],
])('gives an address to open for %s', (address, family, url, warnsOfHttp) => {
  const words = whereToOpen({ address, family, port: 80 });
  expect(words).toContain(url);
  expect(words.includes('HTTPS')).toBe(warnsOfHttp);
});

test.each([
  ['EACCES', 'not allowed to listen on port 80'],
  ['EADDRNOTAVAIL', '"attic" is not an address of this computer'],
  ['ENOTFOUND', '"attic" is not an address of this computer'],
  ['EMFILE', 'too many files'],
])('explains %s', (code, cause) => {
  expect(whyNotListening({ code, message: 'too many files' }, 'attic', 80)).toContain(cause);
});
