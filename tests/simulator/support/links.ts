// Follows the links of Markdown pages as GitHub would.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

function withoutCodeBlocks(page: string): string {
  return readFileSync(page, 'utf8').replace(/^ *```[^]*?^ *```/gm, '');
}

function anchorsOf(page: string): Set<string> {
  const anchors = new Set<string>();
  for (const [, heading] of withoutCodeBlocks(page).matchAll(/^#+ +(.*)/gm)) {
    const text = heading!.replace(/\]\([^)]*\)/g, '').toLowerCase();
    const slug = text.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-');
    let anchor = slug;
    for (let count = 1; anchors.has(anchor); count++) anchor = `${slug}-${count}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** The targets within the project. Nothing is fetched from the web. */
export function linksOf(page: string): string[] {
  const text = withoutCodeBlocks(page).replace(/`[^`\n]*`/g, 'code');
  const links = text.matchAll(
    /\]\(([^)\s]+)[^)]*\)|^\[[^\]]+\]: +(\S+)|\b(?:src|href)="([^"]+)"/gm,
  );
  return Array.from(links, (match) => match.slice(1).join('')).filter(
    (link) => !/^\w+:/.test(link),
  );
}

export function pagesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : []));
}

/** Each link that leads to no file under `top`, or to no heading in it. */
export function deadLinks(top: string, pages: string[]): string[] {
  return pages.flatMap((page) => {
    const isDead = (link: string): boolean => {
      const [path = '', anchor] = decodeURI(link).split('#');
      const target = path === '' ? page : resolve(dirname(page), path);
      if (relative(top, target).split(sep)[0] === '..' || !existsSync(target)) return true;
      return anchor !== undefined && target.endsWith('.md') && !anchorsOf(target).has(anchor);
    };
    return linksOf(page)
      .filter(isDead)
      .map((link) => `${relative(top, page)}: ${link}`);
  });
}
