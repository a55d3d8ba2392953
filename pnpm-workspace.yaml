packages:
  - packages/*
  - apps/*
  - examples
  - tests
  - tools
engineStrict: true
allowBuilds:
  esbuild: false
  unrs-resolver: false
overrides:
  # Later versions pull in a package that needs Node 22.
  stylelint>file-entry-cache: ^8
