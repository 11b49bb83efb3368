lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      '@colbymchenry/codegraph':
        specifier: 1.6.1
        version: 1.6.1
      pyright:
        specifier: 1.1.414
        version: 1.1.414

packages:

  '@colbymchenry/codegraph-linux-x64@1.6.1':
    resolution: {integrity: sha512-ekkXHFI71jtFzKxJiWVhu+St7S+lh4B9KZdMFzIyBeqyOwtTqdum/ivUQyJo7zwWAuf7VFykVBQairJLKieDQg==}
    cpu: [x64]
    os: [linux]

  '@colbymchenry/codegraph@1.6.1':
    resolution: {integrity: sha512-kdyJ7Y9Q7oAMioThrNlRvm/23JRMMTlfydqsUx07eYK6EZIKlOLPgX9yA/h0TGaorQ6sWkrvzqocpoY7DgFUQw==}
    hasBin: true

  fsevents@2.3.3:
    resolution: {integrity: sha512-5xoDfX+fL7faATnagmWPpbFtwh/R77WmMMqqHGS65C3vvB0YHrgF+B1YmZ3441tMj5n63k0212XNoJwzlhffQw==}
    engines: {node: ^8.16.0 || ^10.6.0 || >=11.0.0}
    os: [darwin]

  pyright@1.1.414:
    resolution: {integrity: sha512-FPZZb51jepDX4eP7TEYDeNFtmE3WgwkkEcJpvH3/QmUSsj0EAy3LXu+xB4T/FWDejtsXlCfFr/rbWFjwuwuXww==}
    engines: {node: '>=14.0.0'}
    hasBin: true

snapshots:

  '@colbymchenry/codegraph-linux-x64@1.6.1':
    optional: true

  '@colbymchenry/codegraph@1.6.1':
    optionalDependencies:
      '@colbymchenry/codegraph-linux-x64': 1.6.1

  fsevents@2.3.3:
    optional: true

  pyright@1.1.414:
    optionalDependencies:
      fsevents: 2.3.3
