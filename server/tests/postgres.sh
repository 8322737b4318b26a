#!/bin/sh
# A PostgreSQL in a temporary folder, for tests and the load benchmark. Each argument is a line for
# postgresql.conf. It prints the folder, which holds the only socket; the user is `postgres`.
# Each line of input is then a command for pg_ctl, answered with `done`. When the input ends, as it
# does however the caller dies, the database stops and the folder goes.
set -eu

pg_ctl=${PG_CTL:-$(command -v pg_ctl || ls /usr/lib/postgresql/*/bin/pg_ctl | tail -n 1)}
if [ ! -x "$pg_ctl" ]; then
  echo 'PostgreSQL is missing. Run `cargo xtask setup`, or set PG_CTL to the path of pg_ctl.' >&2
  exit 1
fi

folder=$(mktemp -d "${TMPDIR:-/tmp}/gomoku-XXXXXX")
cd "$folder"
as_owner=
# PostgreSQL refuses to run as root.
if [ "$(id -u)" = 0 ]; then
  chown nobody .
  as_owner="setpriv --reuid=nobody --regid=$(id -g nobody) --clear-groups"
fi

control() {
  $as_owner "$pg_ctl" --pgdata=data "$@" </dev/null >>log 2>&1
}
must() {
  control "$@" || { cat log >&2 && exit 1; }
}
trap 'control stop --mode=immediate || true; rm -rf "$folder"' EXIT
trap 'exit 1' HUP INT PIPE TERM

must init -o '--username=postgres --encoding=UTF8 --no-locale --no-sync --auth-local=trust --auth-host=scram-sha-256'
printf '%s\n' "listen_addresses = ''" "unix_socket_directories = '$folder'" 'port = 5432' "$@" >>data/postgresql.conf
must start
echo "$folder"
while read -r command; do
  # shellcheck disable=SC2086
  must $command
  echo done
done
