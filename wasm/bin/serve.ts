#!/usr/bin/env node
// The npm package's command, which serves the page.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USAGE = `Usage: spelunk-serve [--port N]

Serves the Spelunk page on 127.0.0.1. The port is 5173 by default; 0 takes any free one.`;

function fail(message: string): never {
  console.error(`spelunk-serve: ${message}`);
  process.exit(2);
}

function readFlags() {
  try {
    const options = {
      port: { type: 'string', default: '5173' },
      help: { type: 'boolean', short: 'h' },
    } as const;
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function serve(port: string): void {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) {
    fail(`the port must be a whole number up to 65535, not '${port}'`);
  }
  const server = createServer(sirv(fileURLToPath(new URL('../../site', import.meta.url))));
  server.on('error', ({ code, message }: NodeJS.ErrnoException) =>
    fail(code === 'EADDRINUSE' ? `port ${port} is taken; choose another with --port` : message),
  );
  server.listen(Number(port), '127.0.0.1', () =>
    console.log(`Spelunk is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
  );
}

const { port, help } = readFlags();
if (help) console.log(USAGE);
else serve(port);
