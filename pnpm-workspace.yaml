packages:
  - packages/*

# Every native part ships prebuilt, so no install script needs to run.
allowBuilds:
  '@parcel/watcher': false
  esbuild: false
  koffi: false
