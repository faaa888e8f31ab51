name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: npm run pkg -- --check
      - run: npm run runtimes && cp -r runtimes/dist pkg/runtimes
      - uses: actions/upload-pages-artifact@v5
        with:
          path: pkg
      - id: deploy
        uses: actions/deploy-pages@v5
