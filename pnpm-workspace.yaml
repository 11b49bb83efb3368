packages:
  - packages/*

# Every native part ships prebuilt, so no install script needs to run.
allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': false
  '@parcel/watcher': false
  esbuild: false
  koffi: false
  node-pty: false
