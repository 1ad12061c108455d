// Writes, beside a bundle, the licences of the packages whose code is in it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';
const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//;
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;
const RULE = '='.repeat(80);

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

function noticeOf(folder: string): string {
  const { name, version, license, author }: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, and states no licence.`);
  const by = author ? ` Its author is ${typeof author === 'string' ? author : author.name}.` : '';
  const body = texts.join('\n\n') || `The package names this licence, and ships no text of it.${by}`;
  return `${name} ${version}${license ? ` (${license})` : ''}\n\n${body}\n`;
}

/** Workbox builds the service worker by itself, and leaves in it a mark of each of its packages. */
function workboxFolders(outDir: string): string[] {
  return readdirSync(outDir)
    .filter((name) => /^workbox-.*\.js$/.test(name))
    .flatMap((name) => [...readFileSync(join(outDir, name), 'utf8').matchAll(/workbox:([a-z-]+):\d/g)])
    .map(([, part]) => join('node_modules', `workbox-${part}`));
}

/** Vite's own `build.license` leaves out what is only in a web worker or the service worker. Give each worker `collect`. */
export function licenceNotices(): { collect(): Plugin; readonly write: Plugin } {
  const folders = new Set<string>();
  let outDir = '';
  return {
    collect: () => ({
      name: 'collect-licences',
      apply: 'build',
      generateBundle(_, bundle) {
        const sources = Object.values(bundle).flatMap((file) =>
          file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
        );
        for (const source of sources) {
          const [, folder] = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/')) ?? [];
          if (folder) folders.add(folder);
        }
      },
    }),
    write: {
      name: 'write-licences',
      apply: 'build',
      enforce: 'post',
      writeBundle({ dir = '' }) {
        outDir = dir;
      },
      closeBundle: {
        order: 'post',
        sequential: true,
        handler() {
          if (!existsSync(outDir)) return;
          const notices = new Set([...folders, ...workboxFolders(outDir)].map(noticeOf));
          const head = 'This folder holds code of the packages below, each under its own licence.\n';
          writeFileSync(join(outDir, NOTICES), [head, ...[...notices].sort()].join(`\n${RULE}\n`));
        },
      },
    },
  };
}
