// The clipboard, for the editor's menus and buttons. A browser may refuse either way, or on plain HTTP have neither.
import type { Tell } from "./messages";

export async function copy(text: string, tell: Tell): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    tell({ kind: "not_copied" });
  }
}

export async function paste(tell: Tell): Promise<void> {
  try {
    tell({ kind: "pasted", text: (await navigator.clipboard.readText()).replaceAll("\r\n", "\n") });
  } catch {
    tell({ kind: "not_pasted" });
  }
}
