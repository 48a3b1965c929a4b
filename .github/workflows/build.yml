# Runs every test, tries the package on each Node, and for a tag such as v1.1.0 attaches
# `make dist` to a release and publishes the two pages.
# It passes actionlint, but has not been run.
name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The build takes the Pico SDK from Debian's packages, and installs the C tools as root.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: apt-get update
      - run: .ci/run
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: build/dist/
          if-no-files-found: error

  package:
    needs: test
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        # The first is the oldest that package.json claims.
        node: ['20.15.0', '22', '24']
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: .ci/try-package dist/picomino-*.tgz

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: picomino
      # A release holds no folders, so the manual and the licences go in an archive of the whole.
      - run: zip -qr "picomino-$GITHUB_REF_NAME.zip" picomino
      - name: Attach the files, making the release if the tag has none
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          shopt -s nullglob
          gh release upload "$GITHUB_REF_NAME" --clobber ./*.zip picomino/*.{uf2,tgz,html} picomino/SHA256SUMS

  # In the repository's settings, Pages must have GitHub Actions as its source, and the
  # github-pages environment must allow the tags.
  site:
    if: github.ref_type == 'tag'
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v4
