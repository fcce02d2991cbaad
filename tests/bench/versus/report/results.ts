export type Figures = Record<string, number>;
/** By scenario. */
export type Results = Record<string, Figures>;

/** From the generator's output, a line of JSON for each scenario. */
export function parseResults(lines: string): Results {
  const results: Results = {};
  for (const line of lines.split("\n").filter(Boolean)) {
    const { scenario, ...figures } = JSON.parse(line);
    results[scenario] = figures;
  }
  return results;
}

/** To three significant digits, which is more than a run can vouch for. */
export function rounded(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

export function figureOf(results: Results, scenario: string, name: string): number {
  const value = results[scenario]?.[name];
  if (value === undefined) throw new Error(`the scenario ${scenario} gave no ${name}`);
  return value;
}
