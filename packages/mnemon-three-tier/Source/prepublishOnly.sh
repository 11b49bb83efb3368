#!/bin/sh
# Builds Target/, loads it in real Cordis, runs the tests, and type-checks them loosely.
set -eu
cd "$(dirname "$0")/.."

pnpm run build
node Test/SelfCheck.ts
pnpm run test
pnpm exec tsc -p Test/tsconfig.json
