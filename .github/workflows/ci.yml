name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -qq --no-install-recommends bzip2 ca-certificates git libc6-dev
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install GCC 16 and CMake 4.4, which are newer than Debian's
        shell: bash
        run: |
          micromamba create --quiet --yes --channel conda-forge --prefix /opt/gcc gxx_impl_linux-64=16
          micromamba create --quiet --yes --channel conda-forge --prefix /opt/cmake cmake=4.4
          ln -s /opt/cmake/bin/{cmake,cpack,ctest} /usr/local/bin
          # With this root the compiler finds Debian's libraries.
          printf '#!/bin/sh\nexec /opt/gcc/bin/x86_64-conda-linux-gnu-g++ --sysroot=/ "$@"\n' >/usr/local/bin/c++
          chmod +x /usr/local/bin/c++
          echo /opt/gcc/lib >/etc/ld.so.conf.d/00-gcc.conf
          ldconfig
          # clang takes the same standard library.
          mkdir -p /usr/lib/llvm-22/bin
          echo "--gcc-install-dir=$(dirname "$(c++ -print-libgcc-file-name)")" >/usr/lib/llvm-22/bin/x86_64-pc-linux-gnu.cfg
      - run: .ci/run
