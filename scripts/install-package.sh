#!/bin/sh
# Usage: install-package.sh PREFIX
# Installs this copy as PREFIX/bin/squash-previews, with exactly the locked packages.
set -eu

source=$(cd "$(dirname "$0")/.." && pwd)
package=lib/node_modules/squash-previews

mkdir -p "$1/bin" "$1/$package"
ln -s "../$package/scripts/squash-previews.mjs" "$1/bin/squash-previews"
cd "$1/$package"
tarball=$(npm pack --ignore-scripts --loglevel=error "$source")
tar -xzf "$tarball" --strip-components=1 --no-same-owner
rm "$tarball"
chmod -R a+rX .
chmod 755 scripts/squash-previews.mjs
install -m 644 "$source/package-lock.json" .
npm ci --omit=dev --ignore-scripts --no-audit --no-fund
node --input-type=module --eval 'import { bundleAhead } from "./scripts/set-up.mjs"; bundleAhead();'
