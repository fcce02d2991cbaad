import { Difficulty } from "../gen/guandu/v1/common_pb";
import { Choice } from "./choice";

const DIFFICULTIES = [
  [Difficulty.EASY, "Easy"],
  [Difficulty.NORMAL, "Normal"],
  [Difficulty.HARD, "Hard"],
] as const;

export const difficultyText = (difficulty?: Difficulty) =>
  DIFFICULTIES.find(([value]) => value === difficulty)?.[1] ?? "Normal";

interface DifficultyPickProps {
  value: Difficulty;
  onChange(value: Difficulty): void;
  label?: string;
  disabled?: boolean;
}

export function DifficultyPick({ onChange, label = "Difficulty", ...state }: DifficultyPickProps) {
  return <Choice<Difficulty> {...state} label={label} options={DIFFICULTIES} choose={onChange} />;
}
