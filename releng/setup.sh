# Shared by the scripts beside it, which set $root first: system packages, Maven, and the built product.

maven_version=3.9.16
built=$root/releng/dist/target/built

say() { printf '%s\n' "$*" >&2; }

# Installs the Debian packages that are named, or says which to install on other systems.
install_packages() {
  [ $# -gt 0 ] || return 0
  if ! command -v apt-get >/dev/null; then
    say "Please install what Debian calls: $*"
    return 1
  fi
  say "Installing system packages: $*"
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  if ! { "${sudo[@]}" apt-get update -qq &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"; } >&2; then
    say "They could not be installed. Please run: sudo apt-get install $*"
    return 1
  fi
}

# Prints the packages that the window needs and this machine lacks.
missing_for_window() {
  [ "$(uname)" = Linux ] || return 0
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep 'libgtk-3\.so\.0' >/dev/null || echo libgtk-3-0
  [ -n "$(find /usr/share/fonts -name '*.[ot]t[fc]' -print -quit 2>/dev/null)" ] || echo fonts-dejavu-core
}

# The same for tests that drive the window and a browser.
missing_for_tests() {
  missing_for_window
  command -v Xvfb >/dev/null || echo xvfb
  command -v xdotool >/dev/null || echo xdotool
  command -v openbox >/dev/null || echo openbox
  command -v chromium >/dev/null || echo chromium
  command -v chromedriver >/dev/null || echo chromium-driver
  command -v xclip >/dev/null || echo xclip
  command -v setxkbmap >/dev/null || echo x11-xkb-utils
}

# Runs Maven on the project. Tycho needs 3.9; an older one is used to fetch it, so that the user's mirrors apply.
maven() {
  if ! command -v mvn >/dev/null; then
    say "Dolanan is built with a JDK (17 or newer) and Maven. Please install them."
    return 1
  fi
  local cache=${XDG_CACHE_HOME:-$HOME/.cache}/dolanan
  local mvn=$cache/apache-maven-$maven_version/bin/mvn
  if [ ! -x "$mvn" ]; then
    mkdir -p "$cache"
    if (cd "$cache" && mvn -B --version) | grep -E 'Apache Maven 3\.(9|[1-9][0-9])\.' >/dev/null; then
      mvn=mvn
    else
      say "Fetching Maven $maven_version into $cache"
      local draft
      draft=$(mktemp -d "$cache/draft.XXXXXX")
      (cd "$draft" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:unpack \
        "-Dartifact=org.apache.maven:apache-maven:$maven_version:tar.gz:bin" "-DoutputDirectory=$draft" >&2) || return 1
      mv "$draft/apache-maven-$maven_version" "$cache/"
      rm -rf "$draft"
    fi
  fi
  (cd "$root" && "$mvn" -B -ntp "$@")
}

# Prints a checksum of the names of the sources, so that a removed file counts as a change.
source_names() {
  find_sources -print | cksum
}

find_sources() {
  find "$root/pom.xml" "$root/.mvn" "$root/target-platform" "$root/bundles" "$root/features" \
    "$root/releng/product" "$root/releng/site" "$root/releng/sdk" "$root/releng/dist" \
    \( -name target -o -name test -o -name '.polyglot.*' -o -name '.tycho-*' -o -name pom.tycho \) -prune -o -type f "$@"
}

is_built() {
  [ -f "$built" ] && [ -z "$(find_sources -newer "$built" -print -quit)" ] && [ "$(cat "$built")" = "$(source_names)" ]
}

# Builds from clean with the given Maven arguments. The stamp has the time of the start, so an edit meanwhile counts.
build() {
  local stamp
  stamp=$(mktemp)
  source_names >"$stamp"
  if maven clean "$@"; then
    mv "$stamp" "$built"
  else
    rm -f "$stamp"
    return 1
  fi
}
