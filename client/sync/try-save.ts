import { reasonOf } from "../../schema/core/input.ts";
import type { OperationDefinition } from "../../schema/core/operation.ts";
import { t, tReason } from "../messages/translate.ts";
import { save } from "./unsent.ts";

/** Checks an operation's input and saves it. Returns what to tell the user if it was not saved. */
export async function trySave<Input>(
  definition: OperationDefinition<string, unknown, Input>,
  args: Input,
  caption: Parameters<typeof save>[2],
  onStored?: (operationId: string) => void,
): Promise<string | undefined> {
  const { error } = definition.input.safeParse(args);
  if (error) return tReason(reasonOf(error.issues[0]!));
  return await save(definition, args, caption, onStored).then(() => undefined, () => t("storage.notSaved"));
}
