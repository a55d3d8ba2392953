# Pushing a tag such as v1.2.0 publishes both packages to npm, and then the site to GitHub Pages.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Check the tag, and name this repository in the packages
        run: node tools/prepare-release.mjs "$GITHUB_REF_NAME" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run pack
      - run: npm run test:unit
      - run: npm run site:build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v7
        with:
          name: tarballs
          path: tarballs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/web/dist

  # npm trusts this workflow itself, so there is no token. The job runs none of the project's code.
  packages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    strategy:
      matrix:
        package: [core, react]
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v7
        with:
          name: tarballs
      # A package's first version is published by hand, since npm can trust a workflow only after that.
      - name: Publish, unless npm has this version
        env:
          PACKAGE: ${{ matrix.package }}
        run: |
          version=${GITHUB_REF_NAME#v}
          npm view "@spider-solitaire/$PACKAGE@$version" version ||
            npm publish "./spider-solitaire-$PACKAGE-$version.tgz"

  site:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
