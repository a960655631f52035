// The files that `site-for-previews.css` serves. Following the imports leaves no list to forget.
const { readFileSync } = require('node:fs');
const { dirname, join } = require('node:path');

const files = new Set(['../pages/preview/[id]/[tournament]/[date]/[matchup].astro']);
for (const file of files) {
  const source = readFileSync(join(__dirname, file), 'utf8');
  for (const [, path = ''] of source.matchAll(/ from '(.+\.astro)'/g))
    files.add(join(dirname(file), path));
}

// In a pattern, brackets would stand for one letter.
const patterns = [...files].map((file) => file.replace(/\[\w+\]/g, '*'));
module.exports = { content: { relative: true, files: patterns } };
