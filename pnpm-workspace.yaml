packages:
  - packages/*
  - apps/*
  - tools
engineStrict: true
allowBuilds:
  esbuild: false
# Lets the root's configuration files and scripts use what tools/package.json lists.
publicHoistPattern:
  - '@arethetypeswrong/cli'
  - '@axe-core/playwright'
  - '@eslint/js'
  - '@playwright/test'
  - '@storybook/*'
  - '@testing-library/*'
  - '@vitejs/plugin-react'
  - eslint
  - eslint-plugin-react-hooks
  - fast-check
  - globals
  - jsdom
  - prettier
  - publint
  - puppeteer-core
  - storybook
  - tsx
  - turbo
  - typescript-eslint
  - vite
  - vitest
