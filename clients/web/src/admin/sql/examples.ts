export const EXAMPLES: [label: string, query: string][] = [
  [
    "Where parties stand",
    `SELECT campaign_id, scenario_id, count(*) AS saves, round(avg(gold)) AS mean_gold
FROM save
WHERE campaign_id IS NOT NULL
GROUP BY 1, 2
ORDER BY saves DESC`,
  ],
  [
    "Hardest scenarios",
    `SELECT scenario_id, count(*) AS fought,
       round(avg(CASE winner WHEN 'player' THEN 100 ELSE 0 END)) AS percent_won,
       round(avg(turn), 1) AS mean_turns
FROM battle
WHERE save_id IS NOT NULL AND winner IS NOT NULL
GROUP BY 1
ORDER BY percent_won`,
  ],
  [
    "Officers' levels",
    `SELECT officer_id, count(*) AS saves, round(avg(level), 1) AS mean_level, max(level) AS highest
FROM save_roster
GROUP BY 1
ORDER BY mean_level DESC`,
  ],
  [
    "Choices made",
    `SELECT flag, value, count(*) AS saves
FROM save_flag
GROUP BY 1, 2
ORDER BY flag, saves DESC`,
  ],
  [
    "Stopped calendars",
    `SELECT id, name, year, month, calendar_error
FROM save
WHERE calendar_error != ''`,
  ],
  [
    "Rows yet to fire",
    `SELECT save.name, event.id, target, condition
FROM event JOIN save ON save.id = event.save_id
WHERE NOT EXISTS (SELECT 1 FROM firing WHERE firing.save_id = save.id AND event_id = event.id)`,
  ],
  [
    "Richest nations",
    `SELECT save.name AS game, nation.name, nation.level, nation.gold, nation.rice
FROM save_nation AS nation JOIN save ON save.id = nation.save_id
ORDER BY nation.gold DESC
LIMIT 20`,
  ],
  [
    "New accounts by day",
    `SELECT date(created_at) AS day, count(*) AS accounts, count(name_key) AS registered
FROM account
GROUP BY 1
ORDER BY day DESC`,
  ],
];
