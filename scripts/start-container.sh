#!/bin/sh
# The image's entry point. A container's own files go when it is replaced, so data may not be there.
set -eu

data=${DATA_DIR:-data}
mkdir -p "$data"
if [ "$(findmnt --noheadings --first-only --output TARGET --target "$data")" = / ]; then
  echo "No disk is mounted at $data, so all that you saved would be lost with this container." >&2
  echo "Mount one there, as with: docker run --volume squash-data:$data" >&2
  exit 1
fi
exec "$@"
