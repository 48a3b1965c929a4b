// Makes one file of a page in host-sim/web/: NAME.html, with NAME.css and NAME-page.ts inside it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildResult, build } from 'esbuild';
import { PACKAGE_FOLDER } from '../cli/package-files.js';
import { EMPTY_CARGO } from '../cli/page-cargo.js';
import { licencesOf } from './licences.js';

const SOURCES = join(PACKAGE_FOLDER, 'host-sim', 'web');
/** The first of each that has DecompressionStream, and starts a module of this size at once. */
const BROWSERS = ['chrome115', 'firefox113', 'safari16.4'];

function bundle(name: string): Promise<BuildResult<{ write: false; metafile: true }>> {
  return build({
    absWorkingDir: PACKAGE_FOLDER,
    entryPoints: [join(SOURCES, name)],
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
    metafile: true,
    logLevel: 'warning',
  });
}

export async function bundleScript(name: string): Promise<string> {
  return (await bundle(name)).outputFiles[0]?.text ?? '';
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** The page, with its cargo still to be filled in. `notices` are licences of what that will hold. */
export async function bundlePage(name: string, notices: string[] = []): Promise<string> {
  const [code, sheet] = await Promise.all([bundle(`${name}-page.ts`), bundle(`${name}.css`)]);
  const [script = '', style = ''] = [code, sheet].map(({ outputFiles }) => outputFiles[0]?.text);
  const logo = readFileSync(join(SOURCES, 'logo.svg'), 'utf8').trim();
  // With this the browser itself sees to it that nothing is fetched, and nothing else is run.
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    "base-uri 'none'",
  ].join('; ');
  const own = readFileSync(join(PACKAGE_FOLDER, 'LICENSE'), 'utf8');
  const licences = [own, licencesOf(code.metafile), ...notices].join('\n\n');
  const parts: Record<string, string> = {
    logo,
    head: [
      `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
      `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(logo)}">`,
      `<style>${style}</style>`,
    ].join('\n'),
    body: [
      EMPTY_CARGO,
      `<script>${script}</script>`,
      `<!--\n${licences.replace(/--(?=!?>)/g, '- -')}\n-->`,
    ].join('\n'),
  };
  return readFileSync(join(SOURCES, `${name}.html`), 'utf8')
    .replace(/^ +/gm, '')
    .replace(/<!-- (\w+) -->/g, (whole, part: string) => parts[part] ?? whole);
}
