import { create } from "@bufbuild/protobuf";
import { SheetSchema } from "../gen/guandu/v1/common_pb";

/** For drawing somebody of whom only the class is known. */
export const lookOf = (classId: string) => create(SheetSchema, { classId });
