import type { Palette } from "../gen/guandu/v1/editor_pb";
import type { Desk } from "./desk";
import type { Plan } from "./document/plan";
import type { Validator } from "./validator";

/** What every part of the editor is given. */
export interface Bench {
  desk: Desk;
  palette: Palette;
  validator: Validator;
  plan: Plan;
}
