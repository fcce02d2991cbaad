import { Unanswered } from "../../ui/states";
import { showSchema } from "../api/server";
import { namesText } from "../format";
import { Card } from "../ui/card";
import { useReading } from "../ui/reading";

export function Schema({ look }: { look(table: string): void }) {
  const reading = useReading(showSchema);
  const choose = (table: string) => {
    look(table);
    scrollTo(0, 0);
  };
  return (
    <Card title="Tables and views">
      <Unanswered {...reading} />
      <ul class="schema">
        {reading.answer?.tables.map(({ name, type, columns }) => (
          <li key={name}>
            <button
              type="button"
              class="small"
              title="Show its first rows"
              onClick={() => choose(name)}
            >
              {name}
            </button>{" "}
            {type === "view" && <span class="tag">view</span>}
            <p class="muted">{namesText(columns)}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
