// Where halfgrid's two programs are, and what to say if one isn't.

import { execFile, spawn } from "node:child_process";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";

function setting<T>(name: string, otherwise: T): T {
  return vscode.workspace.getConfiguration("halfgrid").get(name, otherwise);
}

function fromWorkspace(given: string): string {
  return path.resolve(vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? "", given);
}

/** A bare name is left for the PATH. Explorer's "Copy as path" adds quotes. */
function program(given: string): string {
  const name = given.trim().replace(/^"(.*)"$/, "$1");
  return path.basename(name) === name ? name : fromWorkspace(name);
}

export function commandLine(): string {
  return program(setting<string>("path", "") || "halfgrid");
}

export function baseArguments(): string[] {
  return setting<string[]>("bases", []).flatMap((base) => ["--base", fromWorkspace(base)]);
}

async function explain(name: string, error: unknown, settingName: string): Promise<void> {
  const how = `It is in the bin folder of a halfgrid release: put that folder on your PATH, or set halfgrid.${settingName}.`;
  const text = `${name} can't be started (${error instanceof Error ? error.message : String(error)}). ${how}`;
  if (await vscode.window.showErrorMessage(text, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", `halfgrid.${settingName}`);
  }
}

export async function isInstalled(): Promise<boolean> {
  try {
    await promisify(execFile)(commandLine(), ["--version"]);
    return true;
  } catch (error) {
    void explain("halfgrid", error, "path");
    return false;
  }
}

/** No shell is involved, so a file's name stays a name. */
export function openInEditor(file: string, line: number): void {
  const editor = program(
    setting<string>("editorPath", "") || path.join(path.dirname(commandLine()), "halfgrid-editor"),
  );
  const child = spawn(editor, [file, "--line", String(line), ...baseArguments()], { detached: true, stdio: "ignore" });
  child.on("error", (error) => void explain("halfgrid-editor", error, "editorPath"));
  child.on("exit", (status) => {
    if (status)
      void vscode.window.showErrorMessage(
        `halfgrid-editor ended with status ${String(status)}. Run it in a terminal to see why.`,
      );
  });
  child.unref();
}
