import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { studioServer } from './studio-server.ts';
import { scratch } from './testing.ts';

const { folder, file } = scratch();

test('a studio that is not built says how to build it', () => {
  expect(() => studioServer(join(folder, 'app'))).toThrow('npm run build');
});

test('no request ends the server', async () => {
  file('index.html', 'x'.repeat(100));
  const rebuilt = file('old.js', 'old');
  const server = studioServer(folder).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  rmSync(rebuilt);
  const status = async (target, header = 'Accept: */*') => {
    const socket = connect(server.address().port, '127.0.0.1');
    socket.write(`GET ${target} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n${header}\r\n\r\n`);
    return (await socket.toArray()).join('').split(' ')[1];
  };
  for (const range of [
    'bytes=50-10',
    'bytes=-5',
    'bytes=999-',
    'bytes=0-1,5-6',
    'bytes=1-99999999999999999999',
    'pages',
  ])
    expect(await status('/', `Range: ${range}`)).toBe('200');
  for (const target of ['/%', '/%00', '//', '/__proto__', '*', '/old.js', '/a b']) await status(target);
  expect([await status('/missing'), await status('/')]).toEqual(['404', '200']);
});
