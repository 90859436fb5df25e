#!/usr/bin/env bash
# Checks the last commit on every Node, npm and pre-commit that the manual names. Run it by hand before a release:
#   test/release/platforms.sh FOLDER
# The versions come from conda-forge, by micromamba, and are kept in FOLDER for the next run.
set -euo pipefail

mkdir -p "${1:?name a folder for the environments}"
environments=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
repository=$work/repository
git clone --quiet "$(dirname "$0")/../.." "$repository"
export BATTLESHIP_HOME=$work/home
failures=0

# provide NAME PACKAGE
provide() {
  [ -d "$environments/$1" ] || micromamba create --quiet --yes --prefix "$environments/$1" --channel conda-forge "$2"
}

# check 'ENVIRONMENT...' COMMAND...: runs the command in an empty folder, with the environments first on the path.
check() {
  local path=$PATH name status
  for name in $1; do path=$environments/$name/bin:$path; done
  # As the condition of an `if`, the command would run on after a failure.
  set +e
  (set -e; cd "$(mktemp -d -p "$work")"; PATH=$path; "${@:2}") > "$work/log" 2>&1
  status=$?
  set -e
  echo "$([ $status = 0 ] && echo 'ok    ' || echo FAILED) $(PATH=$path versions "$1"): ${*:2}"
  [ $status = 0 ] || { tail -n 30 "$work/log"; failures=$((failures + 1)); }
}

versions() {
  echo -n "Node $(node --version), npm $(npm --version)"
  [[ $1 != *pre-commit* ]] || echo -n ", $(pre-commit --version)"
}

prints() { grep "$1" > /dev/null; }

# works BIN: it plays, validates and referees, on threads and with a bot, and its menu opens.
works() {
  "$1" play < "$repository/fixtures/games/classic.txt" | prints 'Player 1 wins'
  echo 'random' | "$1" play --vs hard --save game.txt
  echo 'B7' | "$1" play --resume game.txt --format line | prints 'fires at B7'
  "$1" validate "$repository/fixtures/boards/standard.txt" | prints '1 valid'
  "$1" match normal hard --games 4 --jobs 2 | prints '4 games'
  "$1" match "node $repository/fixtures/bots/example.mjs" --games 2 | prints 'forfeits  0'
  (sleep 3; printf '\3') | { TERM=xterm script --quiet --command "$1" /dev/null || true; } | prints 'New game'
}

pack() {
  cd "$repository"
  npm ci --ignore-scripts
  mv "$(npm pack)" "$work/battleship.tgz"
}

# installs tarball|git FLAG...: the manual's command, then the command that it installed.
installs() {
  local source=$work/battleship.tgz
  [ "$1" = tarball ] || source=git+file://$repository
  echo '{}' > package.json
  npm install --prefix "$PWD" "${@:2}" "$source"
  if [ "${2:-}" = -g ]; then works bin/battleship; else works node_modules/.bin/battleship; fi
}

# locks ENVIRONMENT: while this Node plays a saved game, that one is refused it.
locks() {
  local bin=$repository/bin/battleship.cjs
  cp "$repository/fixtures/compatibility/record-v1-unfinished.txt" game.txt
  sleep 5 | node "$bin" play --resume game.txt --json > first.out &
  timeout 4 sh -c 'until [ -s first.out ]; do sleep 0.1; done'
  { "$environments/$1/bin/node" "$bin" play --resume game.txt < /dev/null 2>&1 || true; } | prints 'being played'
  wait $!
}

hook() {
  export PRE_COMMIT_HOME=$PWD/.cache
  git init --quiet
  mkdir boards
  cat > .pre-commit-config.yaml <<END
repos:
  - repo: file://$repository
    rev: $(git -C "$repository" rev-parse HEAD)
    hooks:
      - id: battleship-validate
END
  cp "$repository/fixtures/boards/standard.txt" boards/good.txt
  git add boards
  pre-commit run --all-files | tee /dev/stderr | prints Passed
  echo 'A1-A5 A1-D1' > boards/bad.txt
  git add boards
  { pre-commit run --all-files || true; } | prints overlap
}

provide node20.17 nodejs=20.17
provide node22 nodejs=22
provide node24 nodejs=24
provide node-newest nodejs
provide pre-commit4.2 pre-commit=4.2
provide pre-commit-newest pre-commit
# Node 20.17 brings npm 10, but no Node brings npm 12 yet.
[ -d "$environments/npm12" ] ||
  PATH=$environments/node-newest/bin:$PATH npm install --global --prefix "$environments/npm12" npm@12

check '' pack
for node in node20.17 node22 node24 node-newest; do check $node installs tarball; done
check '' locks node22
check node-newest locks node20.17
for npm in node20.17 'node-newest npm12'; do
  check "$npm" installs tarball -g
  check "$npm" installs git --allow-git=root
  check "$npm" installs git -g --install-links --allow-git=root
done
check 'node20.17 pre-commit4.2' hook
check 'node-newest pre-commit-newest' hook
check 'node-newest npm12 pre-commit-newest' hook
[ $failures = 0 ]
