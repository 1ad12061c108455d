import { proxy, wrap } from 'comlink';
import type { Api, Endpoint } from '../../worker/api.ts';

type Remote<Service> = {
  readonly [Name in keyof Service]: Service[Name] extends (...args: infer Args) => infer Reply
    ? (...args: Args) => Promise<Awaited<Reply>>
    : never;
};

export type Kernel = { readonly [Area in keyof Api]: Remote<Api[Area]> };
export type Call = (area: string, method: string, args: readonly unknown[]) => Promise<unknown>;

/** What a call rejects with when its worker died or was stopped. */
export class WorkerLost extends Error {
  constructor() {
    super('The simulation worker stopped before it could answer.');
  }
}

export interface Connection {
  readonly call: Call;
  close(): void;
}

/** Starts a worker. `onDeath` is told when it ends other than by `close`. */
export function connect(onDeath: () => void = () => {}): Connection {
  const worker = new Worker(new URL('../../worker/worker.ts', import.meta.url), { type: 'module' });
  const endpoint = wrap<Endpoint>(worker);
  const waiting = new Set<(error: Error) => void>();
  let closed = false;

  function close(): void {
    closed = true;
    worker.terminate();
    for (const reject of waiting) reject(new WorkerLost());
  }

  function die(): void {
    if (closed) return;
    close();
    onDeath();
  }

  const call: Call = (area, method, args) =>
    new Promise((resolve, reject) => {
      if (closed) throw new WorkerLost();
      waiting.add(reject);
      endpoint
        .call(area, method, ...args.map((arg) => (typeof arg === 'function' ? proxy(arg) : arg)))
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });

  worker.addEventListener('error', die);
  // A worker that is killed sends no event, but the lock that it holds for life comes free.
  void endpoint.lifeLock().then((name) => (name === null ? undefined : navigator.locks.request(name, die)));
  return { call, close };
}

function byName<T>(make: (name: string) => T): Record<string, T> {
  const made = new Map<string, T>();
  return new Proxy(
    {},
    {
      get(_, name: string): T {
        if (!made.has(name)) made.set(name, make(name));
        return made.get(name) as T;
      },
    },
  );
}

/** The typed face of a worker: `kernel.area.method(...args)`. */
export function kernelOver(call: Call): Kernel {
  return byName((area) =>
    byName(
      (method) =>
        (...args: unknown[]) =>
          call(area, method, args),
    ),
  ) as unknown as Kernel;
}
