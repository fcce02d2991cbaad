// Starting points for a row. The server alone decides what is valid.

export const TARGETS = [
  ["PRE_MONTH", "Before the date advances"],
  ["MONTH", "After the date advances"],
  ["OCCUPY_CITY", "When a city is captured"],
  ["DESTROY_NATION", "When a nation falls"],
  ["UNITED", "When one nation owns every city"],
] as const;

export const conditionExamples = (year: number): [string, string][] => [
  ["Always", "true"],
  ["In one month", `["Date", "==", ${year + 1}, 1]`],
  ["Every July", '["Date", "==", null, 7]'],
  ["From the fourth year", '["DateRelative", ">=", 3, null]'],
  ["Every third month", `["Interval", ${year}, 1, 3, null, null]`],
  ["When few nations are left", '["RemainNation", "<=", 3]'],
  ["While a flag is set", '["Flag", "truce"]'],
  ["Two things at once", `["and", ["Date", ">=", ${year + 1}, 1], ["not", ["Flag", "truce"]]]`],
];

export const ACTION_EXAMPLES: [string, string][] = [
  ["Write in the chronicle", '["NoticeToHistoryLog", "A comet crosses the sky."]'],
  ["Delete this row, to fire once", '["DeleteEvent"]'],
  ["Set a flag", '["SetFlag", "truce", true]'],
  ["Give the party gold", '["GrantGold", 500]'],
  ["Change cities", '["ChangeCity", "occupied", {"trust": "+10", "pop": 1.05}]'],
  ["Gather income", '["ProcessIncome", "gold"]'],
  ["Create free officers", '["CreateManyNPC", 10]'],
  ["Raise new nations", '["RaiseNPCNation"]'],
  ["Begin an invasion", '["RaiseInvader"]'],
  ["Open a bet", '["OpenNationBetting", 1, 1000]'],
];
