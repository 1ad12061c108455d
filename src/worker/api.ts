/** One service for each area. Each loads on first use, so that the first world needs only its own code. */
const SERVICES = {
  design: async () => (await import('./design.ts')).design,
  fit: async () => (await import('./fit.ts')).fit,
  runs: async () => (await import('./runs.ts')).runs,
  downloads: async () => (await import('./downloads.ts')).downloads,
  bench: async () => (await import('./bench.ts')).bench,
  plant: async () => (await import('./plant.ts')).plant,
  lessons: async () => (await import('./lessons.ts')).lessons,
  forks: async () => (await import('./forks.ts')).forks,
  replay: async () => (await import('./replay.ts')).replay,
  agents: async () => (await import('./agents.ts')).agents,
  evaluations: async () => (await import('./evaluations.ts')).evaluations,
  qualify: async () => (await import('./qualify.ts')).qualify,
  summaries: async () => (await import('./summaries.ts')).summaries,
  files: async () => (await import('./files.ts')).files,
};

export type Api = { readonly [Area in keyof typeof SERVICES]: Awaited<ReturnType<(typeof SERVICES)[Area]>> };

type Service = Readonly<Record<string, (...args: unknown[]) => unknown>>;

const loaded = new Map<string, Promise<unknown>>();

export const endpoint = {
  async call(area: string, method: string, ...args: unknown[]): Promise<unknown> {
    if (!loaded.has(area)) loaded.set(area, SERVICES[area as keyof Api]());
    const service = (await loaded.get(area)) as Service;
    return service[method](...args);
  },

  /** Takes a lock that is held until this worker ends, and gives its name. Plain HTTP hosts have no locks. */
  lifeLock(): Promise<string | null> {
    if (!isSecureContext) return Promise.resolve(null);
    const name = crypto.randomUUID();
    return new Promise((resolve) => {
      navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
    });
  },
};

export type Endpoint = typeof endpoint;
