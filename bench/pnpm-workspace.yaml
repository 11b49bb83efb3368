# A project of its own: the oracle needs an older TypeScript than the workspace has.
packages: []
