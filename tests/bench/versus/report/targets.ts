import { figureOf, type Results, rounded } from "./results";

export interface Row {
  measure: string;
  result: string;
  target?: string;
  met?: boolean;
}

/** A scenario's figures by name: as numbers, as rounded text, and as exact counts. */
interface Reader {
  value(name: string): number;
  text(name: string): string;
  count(name: string): string;
}

const moves = ({ value, text }: Reader): Row[] => [
  {
    measure: "Moves: commands per server CPU-second",
    result:
      `${text("guandu_commands_per_cpu_second")} against ${text("colyseus_commands_per_cpu_second")}: ` +
      `${text("ratio")}× (runs ${text("lowest_ratio")} to ${text("highest_ratio")})`,
    target: "1.5× Colyseus",
    met: value("ratio") >= 1.5,
  },
  {
    measure: "Moves: the same, over all the runs",
    result:
      `${text("guandu_overall_commands_per_cpu_second")} against ` +
      text("colyseus_overall_commands_per_cpu_second"),
  },
  {
    measure: "Moves: p99",
    result: `${text("guandu_p99_ms")} ms against ${text("colyseus_p99_ms")} ms: ${text("p99_ratio")}×`,
    target: "no worse than Colyseus",
    met: value("p99_ratio") <= 1,
  },
  {
    measure: "Moves: commands per second",
    result: `${text("guandu_commands_per_second")} against ${text("colyseus_commands_per_second")}`,
  },
  {
    measure: "Moves: cores busy, server and load",
    result:
      `${text("guandu_server_cores")} and ${text("guandu_load_cores")}, against ` +
      `${text("colyseus_server_cores")} and ${text("colyseus_load_cores")}`,
  },
];

const games = ({ text }: Reader): Row[] => [
  {
    measure: "Whole games: commands per server CPU-second",
    result: `${text("clear_commands_per_cpu_second")}; with fog ${text("fog_commands_per_cpu_second")}`,
  },
];

const memory = ({ value, text }: Reader): Row[] => [
  {
    measure: "Memory per idle room",
    result: `${text("guandu_kib_per_room")} KiB against ${text("colyseus_kib_per_room")} KiB: ${text("ratio")}×`,
    target: "a third of Colyseus's",
    met: value("ratio") <= 1 / 3,
  },
];

const crowd = ({ value, text, count }: Reader): Row[] => [
  {
    measure: `${count("connections")} connections: p99`,
    result: `${text("p99_ms")} ms (p50 ${text("p50_ms")}, worst ${text("max_ms")})`,
    target: "under 25 ms",
    met: value("p99_ms") < 25,
  },
  {
    measure: `${count("connections")} connections: cores busy`,
    result: `${text("server_cores")}, in ${text("resident_mib")} MiB`,
    target: "under 0.5",
    met: value("server_cores") < 0.5,
  },
];

const spectators = ({ value, text, count }: Reader): Row[] => [
  {
    measure: `${count("spectators")} spectators: p99 to the last`,
    result: `${text("p99_ms")} ms (p50 ${text("p50_ms")})`,
    target: "under 50 ms",
    met: value("p99_ms") < 50,
  },
  {
    measure: `${count("spectators")} spectators: encodings per command`,
    result: text("encodings_per_command"),
    target: "one for each of 3 views",
    met: value("encodings_per_command") > 0 && value("encodings_per_command") <= 3,
  },
];

const stored = ({ value, text, count }: Reader): Row[] => [
  {
    measure: `${count("games")} stored games: ready`,
    result: `${text("ready_ms")} ms (${text("empty_ready_ms")} with none)`,
    target: "under 1 s",
    met: value("ready_ms") < 1000,
  },
  {
    measure: `${count("games")} stored games: memory`,
    result: `${text("resident_mib")} MiB (${text("empty_resident_mib")} with none)`,
    target: "as with none, within 10%",
    met: value("resident_mib") <= 1.1 * value("empty_resident_mib"),
  },
  {
    measure: `${count("games")} stored games: one opens`,
    result: `${text("open_p50_ms")} ms (p99 ${text("open_p99_ms")}); from the cache ${text("cached_open_p50_ms")}`,
    target: "under 5 ms",
    met: value("open_p50_ms") < 5,
  },
];

const restart = ({ value, text, count }: Reader): Row[] => [
  {
    measure: `SIGKILL with ${count("rooms")} rooms: all playing`,
    result: `${rounded(value("all_playing_ms") / 1000)} s (listening after ${text("listening_ms")} ms)`,
    target: "within 5 s",
    met: value("all_playing_ms") <= 5000,
  },
];

const postgres = ({ text }: Reader): Row[] =>
  Object.entries({
    moves: "a move, flat out",
    games: "a command of whole games, flat out",
    paced: "a command of whole games, paced",
    takeover: "a room that is taken over",
  }).map(([load, what]) => ({
    measure: `On PostgreSQL: ${what}`,
    result:
      `node ${text(`${load}_node_us`)} µs, database ${text(`${load}_database_us`)} µs, ` +
      `${text(`${load}_log_bytes`)} bytes of log; ${text(`${load}_per_second`)} a second, ` +
      `${text(`${load}_to_a_commit`)} to a commit`,
  }));

const scenarios = { moves, games, memory, crowd, spectators, stored, restart, postgres };

/** The rows of the scenarios that were run. */
export function judge(results: Results): Row[] {
  return Object.entries(scenarios).flatMap(([scenario, rows]) => {
    if (!(scenario in results)) return [];
    const value = (name: string) => figureOf(results, scenario, name);
    return rows({
      value,
      text: (name) => rounded(value(name)),
      count: (name) => value(name).toLocaleString("en-US"),
    });
  });
}
