// Descriptions of skills and items, and the lines of a briefing.
import type { Item, Line, Skill } from "../gen/guandu/v1/common_pb";
import { itemEffect, skillEffect } from "../words";

export function Lines({ lines }: { lines: Line[] }) {
  return (
    <div class="prose">
      {lines.map((line) => (
        <p key={line}>
          {line.speaker && <strong>{line.speaker}: </strong>}
          {line.text}
        </p>
      ))}
    </div>
  );
}

export function SkillLore({ skill }: { skill: Skill }) {
  return (
    <div class="lore">
      <strong>{skill.name}</strong> <span class="muted">{skillEffect(skill)}</span>
      {skill.description && <p>{skill.description}</p>}
    </div>
  );
}

export function ItemLore({ item, name = item.name }: { item: Item; name?: string }) {
  return (
    <div class="lore">
      <strong>{name}</strong> <span class="muted">{itemEffect(item)}</span>
      {item.description && <p>{item.description}</p>}
      {item.grantsSkills.map((skill) => (
        <SkillLore key={skill.id} skill={skill} />
      ))}
    </div>
  );
}
