#!/bin/sh
cd "$(dirname "$0")/.." && exec node ../../plugin-kit/Source/Build/Prepublish.ts
