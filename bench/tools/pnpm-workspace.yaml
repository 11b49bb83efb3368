# A project of its own, installed only when a section needs it.
packages: []
