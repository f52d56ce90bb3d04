name: Native tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  native:
    runs-on: ubuntu-latest
    # The linters' verdicts depend on their version, so this is the system that ./dev is made for.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test native
