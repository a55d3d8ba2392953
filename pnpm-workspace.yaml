packages:
  - packages/*
  - apps/*
  - examples
  - tests
  - tools
engineStrict: true
# .storybook imports these. The root does not list them, since a git install would download them.
publicHoistPattern:
  - storybook
  - '@storybook/*'
allowBuilds:
  esbuild: false
  unrs-resolver: false
overrides:
  # Later versions pull in a package that needs Node 22.
  stylelint>file-entry-cache: ^8
