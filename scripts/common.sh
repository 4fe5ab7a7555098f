# shellcheck shell=bash
# Sourced by the other scripts. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Debian's Python packages are for Debian's own interpreter.
python=/usr/bin/python3

# Debian's names, for each kind of work.
packages_for() {
  case $1 in
    build) echo g++ cmake ninja-build pkgconf libhwy-dev libtbb-dev libfmt-dev nlohmann-json3-dev \
      libedit-dev libgraphviz-dev libutfcpp-dev libzstd-dev libxxhash-dev libpugixml-dev zlib1g-dev \
      "$(grep -qs '^1[3-9]' /etc/debian_version && echo libnauty-dev || echo libnauty2-dev)" ;;
    test) echo libgtest-dev python3 python3-selenium chromium chromium-driver nauty parallel \
      procps strace time python3-networkx ;;
    python) echo python3-dev pybind11-dev python3-networkx python3-pytest ;;
    mpi) echo libopenmpi-dev openmpi-bin ;;
    languages) echo default-jdk-headless nodejs node-typescript golang-go rustc uthash-dev \
      node-lodash locales ;;
    firefox) echo firefox-esr ;;
    webkit) echo webkit2gtk-driver xvfb xauth ;;
    proof) echo python3-z3 ;;
    network) echo iproute2 ;;
    bench) echo python3 nauty time ;;
    sanitize) echo clang-19 libclang-rt-19-dev llvm-19 ;;
    lint) echo git clang-format-19 clang-tidy-22 shellcheck python3 black flake8 mypy eslint \
      rustfmt ;;
    playground) echo cmake ninja-build bison flex dpkg-dev python3 esbuild wabt libhwy-dev libfmt-dev libxxhash-dev \
      nlohmann-json3-dev libutfcpp-dev libexpat1 libffi8 libbz2-1.0 liblzma5 libzstd1 libsqlite3-0 ;;
    arm) echo g++-aarch64-linux-gnu qemu-user ;;
    package) echo git dpkg-dev file ;;
  esac
}

say() { echo "zugzwang: $*" >&2; }

# require KIND...: installs the packages that are missing, or says which they are.
require() {
  local kind wanted=() missing=() package installed
  for kind in "$@"; do
    read -ra wanted <<<"${wanted[*]} $(packages_for "$kind")"
  done
  if [[ -n ${ZUGZWANG_HAVE_PACKAGES:-} ]]; then return; fi
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    say "this system has no apt. Install its equivalents of these Debian 12 packages:"
    say "  ${wanted[*]}"
    say "then run this again with ZUGZWANG_HAVE_PACKAGES=1."
    exit 2
  fi
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then return; fi
  local as_root=()
  if ((EUID != 0)); then
    as_root=(sudo)
    if ! command -v sudo >/dev/null || ! { sudo -n true 2>/dev/null || { [[ -t 2 ]] && sudo -v; }; }; then
      say "some packages are missing, and installing them needs root. As root, run:"
      say "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
      exit 2
    fi
  fi
  say "installing ${missing[*]}"
  # Standard input may hold the user's game, so apt must not read it.
  if ! {
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } </dev/null >&2; then
    say "could not install ${missing[*]}"
    say "install these or their equivalents, then run this again with ZUGZWANG_HAVE_PACKAGES=1."
    exit 2
  fi
}

# conda_forge FOLDER PACKAGE...: installs into that folder what Debian lacks, unless it is there.
conda_forge() {
  if [[ -e $1/installed ]]; then return; fi
  if ! command -v micromamba >/dev/null; then
    say "$2 comes from conda-forge; install micromamba, as mamba.readthedocs.io describes, and run this again."
    exit 2
  fi
  say "installing $2"
  micromamba create -q -y -p "$1" -c conda-forge "${@:2}" >&2
  touch "$1/installed"
}

require_emscripten() { conda_forge "$root/build/emscripten" emscripten=4.0.9; }
require_geckodriver() { conda_forge "$root/build/tools" geckodriver; }

# check_notices FILE WORDS...: the licences of all that is compiled in, and those words, are in it.
check_notices() {
  local words
  for words in 'Google LLC' 'END OF TERMS AND CONDITIONS' 'Victor Zverovich' 'Niels Lohmann' \
    'Nemanja Trifunovic' 'Yann Collet' 'Intel Corporation' 'Arseny Kapoulkine' 'McKay' "${@:2}"; do
    if grep -qF "$words" "$1"; then continue; fi
    say "$1 lacks the licence that has '$words'"
    exit 1
  done
}

# apt_apart deb|deb-src ARGUMENT...: apt-get on this release of Debian, with lists of its own in the
# present folder. It changes nothing in the system.
apt_apart() {
  local release
  release=$(sed -n s/^VERSION_CODENAME=//p /etc/os-release)
  mkdir -p lists/partial archives/partial
  apt-get indextargets --format "$1 \$(REPO_URI) $release main" "Codename: $release" |
    sort -u >sources.list
  apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$PWD" \
    -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1 "${@:2}" </dev/null >&2
}

# configure PRESET [CMAKE_OPTION...]
configure() {
  cmake -S "$root" --preset "$1" --log-level=WARNING "${@:2}" </dev/null >&2
}

# build PRESET TARGET...: quiet if there is nothing to do. The lock lets two scripts share a pipe.
build() {
  local folder=$root/build/$1
  mkdir -p "$folder"
  {
    flock 9
    if [[ ! -f $folder/build.ninja ]]; then configure "$1"; fi
    (cd "$folder" && ninja -j "$(nproc)" "${@:2}" </dev/null) |
      sed -u '/Re-checking globbed directories/d; /^ninja: no work to do/d' >&2
  } 9>"$folder/.lock"
}

# with_option NAME [CMAKE_OPTION...]: turns on an option of the release build, unless it is on.
with_option() {
  local folder=$root/build/release
  mkdir -p "$folder"
  {
    flock 9
    if [[ ! -f $folder/build.ninja ]] || ! grep -qs "^$1:BOOL=ON" "$folder/CMakeCache.txt"; then
      configure release "-D$1=ON" "${@:2}"
    fi
  } 9>"$folder/.lock"
}

# The tests, examples and baselines.
with_tests() { with_option ZUGZWANG_BUILD_TESTS; }
with_python() { with_option ZUGZWANG_BUILD_PYTHON -DPython_EXECUTABLE="$python"; }
