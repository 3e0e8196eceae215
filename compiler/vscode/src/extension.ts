// Runs `halfgrid lsp` for the projects of a workspace.

import * as path from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import * as programs from "./programs";

const MANIFESTS = "**/halfgrid.json";

let client: LanguageClient | undefined;
let restarting = Promise.resolve();

/** Other JSON in the workspace, such as an engine's, is none of halfgrid's business. */
function filesOf(manifest: vscode.Uri): string {
  const folder = path.dirname(manifest.fsPath).replaceAll("\\", "/");
  // These patterns can't quote a character, so one that has a meaning in them stands for any.
  return `${folder.replace(/[[\]*{}]/g, "?")}/**/*.{json,jsonc,hgs}`;
}

async function start(): Promise<void> {
  await deactivate();
  const manifests = await vscode.workspace.findFiles(MANIFESTS);
  await vscode.commands.executeCommand("setContext", "halfgrid.hasProject", manifests.length > 0);
  const command = manifests.length > 0 && (await programs.installed());
  if (!command) return;
  const server = { command, args: ["lsp", ...programs.baseArguments()] };
  const documentSelector = manifests.map((manifest) => ({ scheme: "file", pattern: filesOf(manifest) }));
  client = new LanguageClient("halfgrid", server, { documentSelector });
  await client.start();
}

function restart(): void {
  restarting = restarting.then(start).catch((error: unknown) => {
    void vscode.window.showErrorMessage(`halfgrid's language server did not start: ${String(error)}`);
  });
}

/** The editor reads what is on disk. */
async function openInEditor(): Promise<void> {
  const shown = vscode.window.activeTextEditor;
  if (shown?.document.uri.scheme !== "file") {
    void vscode.window.showInformationMessage("Open an encounter's file first.");
  } else if (!shown.document.isDirty || (await shown.document.save())) {
    programs.openInEditor(shown.document.uri.fsPath, shown.selection.active.line + 1);
  }
}

export function activate(context: vscode.ExtensionContext): void {
  const manifests = vscode.workspace.createFileSystemWatcher(MANIFESTS);
  context.subscriptions.push(
    manifests,
    manifests.onDidCreate(restart),
    manifests.onDidDelete(restart),
    vscode.workspace.onDidChangeWorkspaceFolders(restart),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("halfgrid")) restart();
    }),
    vscode.commands.registerCommand("halfgrid.restart", restart),
    vscode.commands.registerCommand("halfgrid.openInEditor", openInEditor),
  );
  restart();
}

export async function deactivate(): Promise<void> {
  const last = client;
  client = undefined;
  if (last?.isRunning()) await last.stop();
}
