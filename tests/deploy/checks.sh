# shellcheck shell=bash
# What every deployment test uses. It needs bash alone, so that it hides no missing dependency.

scratch=$(mktemp -d)
started=()

finish() {
  local pid
  for pid in "${started[@]}"; do kill "$pid" 2>/dev/null || true; done
  wait
  rm -rf "$scratch"
}
trap finish EXIT

passed() { printf 'ok: %s\n' "$*" >&2; }

failed() {
  printf 'FAILED: %s\n' "$*" >&2
  tail -n 20 "$scratch"/*.log >&2 2>/dev/null || true
  exit 1
}

# check WHAT COMMAND...
check() {
  "${@:2}" || failed "$1"
  passed "$1"
}

# same WHAT ACTUAL EXPECTED
same() {
  [[ $2 == "$3" ]] || failed "$1: got '$2', expected '$3'"
  passed "$1"
}

# holds WHAT TEXT PART
holds() {
  [[ $2 == *"$3"* ]] || failed "$1: '$3' is not in '${2:0:2000}'"
  passed "$1"
}

# eventually PID COMMAND...: tries the command for a minute, or until that process has ended.
eventually() {
  local deadline=$((SECONDS + 60))
  until "${@:2}"; do
    kill -0 "$1" 2>/dev/null || failed "the process ended before: ${*:2}"
    ((SECONDS < deadline)) || failed "gave up waiting for: ${*:2}"
    sleep 0.1
  done
}

# stop PID: sends SIGTERM, and returns the exit code.
stop() {
  local pid others=()
  for pid in "${started[@]}"; do [[ $pid == "$1" ]] || others+=("$pid"); done
  started=("${others[@]}")
  kill "$1"
  wait "$1"
}

# start_server COMMAND...: runs it on a free loopback port, and sets `server` and `address`.
start_server() {
  : >"$scratch/server.out"
  GUANDU_LISTEN=127.0.0.1:0 "$@" >"$scratch/server.out" 2>"$scratch/server.log" &
  server=$!
  started+=("$server")
  eventually "$server" grep -q '^listening on ' "$scratch/server.out"
  address=$(sed -n 's|^listening on http://\([^/]*\).*|\1|p' "$scratch/server.out")
}

# get PATH: the running server's whole response.
get() {
  local socket
  exec {socket}<>"/dev/tcp/${address%:*}/${address#*:}"
  printf 'GET %s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\n\r\n' "$1" "$address" >&"$socket"
  cat <&"$socket"
  exec {socket}>&-
}

# play BINARY SOCKET_URL
play() {
  local seconds figures
  # A busy machine may need longer to reach the first command.
  for seconds in 2 10 60; do
    if figures=$("$1" load --url "$2" --rooms 1 --seconds "$seconds" --json 2>"$scratch/load.log"); then
      holds "bots play at $2" "$figures" '"errors":0,'
      return
    fi
    grep -q 'acknowledged no command' "$scratch/load.log" || break
  done
  failed "bots play at $2"
}

# serves_the_game BINARY: of the running server, which it then stops.
serves_the_game() {
  holds "the web client is served" "$(get /)" 'src="app.js"'
  holds "the admin console is served" "$(get /admin/)" '200 OK'
  holds "the admin API is closed" "$(get /admin/api/saves)" admin_closed
  play "$1" "ws://$address/ws"
  check "SIGTERM ends it with 0" stop "$server"
}

# has_battles BINARY DATABASE
has_battles() {
  local report
  report=$("$1" admin verify --db "$2" --json) || failed "$2 is damaged: $report"
  check "$2 holds what was played" grep -qE '"commands": ?[1-9]' <<<"$report"
}
