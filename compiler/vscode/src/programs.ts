// Where halfgrid's two programs are, and what to say if one isn't.

import { execFile, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";

function setting<T>(name: string, otherwise: T): T {
  return vscode.workspace.getConfiguration("halfgrid").get(name, otherwise);
}

function fromWorkspace(given: string): string {
  return path.resolve(vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? "", given);
}

function isInWorkspace(file: string): boolean {
  return vscode.workspace.getWorkspaceFolder(vscode.Uri.file(file)) !== undefined;
}

/** Given a bare name, Windows looks in the working folder first, where a mod could bring a program of that name. */
function onPath(name: string): string {
  const file = process.platform === "win32" && path.extname(name) === "" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(path.delimiter).map(unquoted);
  const found = folders
    .map((folder) => path.join(folder, file))
    .find((place) => path.isAbsolute(place) && !isInWorkspace(place) && existsSync(place));
  if (found === undefined) throw new Error(`${file} is not on the PATH, outside the workspace`);
  return found;
}

/** Explorer's "Copy as path" adds quotes. */
function unquoted(given: string): string {
  return given.trim().replace(/^"(.*)"$/, "$1");
}

/** Always a whole path. Only a trusted workspace can change the settings that name one. */
function program(given: string): string {
  const name = unquoted(given);
  return path.basename(name) === name ? onPath(name) : fromWorkspace(name);
}

function commandLine(): string {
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

/** The `halfgrid` program, or nothing after saying how to get it. */
export async function installed(): Promise<string | undefined> {
  try {
    const command = commandLine();
    await promisify(execFile)(command, ["--version"]);
    return command;
  } catch (error) {
    void explain("halfgrid", error, "path");
    return undefined;
  }
}

/** No shell is involved, so a file's name stays a name. */
export function openInEditor(file: string, line: number): void {
  let editor: string;
  try {
    editor = program(setting<string>("editorPath", "") || path.join(path.dirname(commandLine()), "halfgrid-editor"));
  } catch (error) {
    void explain("halfgrid-editor", error, "editorPath");
    return;
  }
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
