#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a new cluster of Debian's PostgreSQL, then removes it.
set -euo pipefail

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
if [[ ! -x $bin/initdb ]]; then
  echo 'PostgreSQL is missing: apt-get install postgresql' >&2
  exit 1
fi

cluster=$(mktemp -d /tmp/guess-postgres-XXXXXX)
owner=()
# PostgreSQL refuses to run as root.
if ((EUID == 0)); then
  chown postgres "$cluster"
  owner=(runuser -u postgres --)
fi
as_owner() { (cd "$cluster" && "${owner[@]}" "$bin/$1" -D data "${@:2}" >/dev/null); }
trap 'as_owner pg_ctl stop -m immediate || true; rm -rf "$cluster"' EXIT

port=$(node -e "const probe = net.createServer().listen(0, '127.0.0.1', () => {
  process.stdout.write(String(probe.address().port))
  probe.close()
})")
as_owner initdb --username=postgres --auth=trust --encoding=UTF8 --locale=C --no-sync
as_owner pg_ctl start -l log -o "-h 127.0.0.1 -p $port -k $cluster" || {
  cat "$cluster/log" >&2
  exit 1
}

TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
