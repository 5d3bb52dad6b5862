# Builds a tag such as v0.2.0, and attaches what needs no compilers to that tag's release.
name: Attach the files to a release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Check that the tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: mamba-org/setup-micromamba@v3
      - run: npm run build
      - name: Gather the files
        run: |
          mkdir release
          cp dist/index.html release/
          (cd dist && zip -qr ../release/flipbeam-site.zip index.html offline.js parts)
          npm pack --ignore-scripts --pack-destination release
      - name: Attach them, making the release if there is none
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" release/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
          fi
