import { homedir } from "node:os";

import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  context.subscriptions.push(
    commands.registerCommand("lychgate.restart", restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("lychgate")) await restart();
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  const previous = client;
  client = undefined;
  if (previous?.isRunning()) await previous.dispose();
}

async function restart(): Promise<void> {
  await deactivate();
  const settings = workspace.getConfiguration("lychgate");
  const command = settings.get("path", "lychgate");
  client = new LanguageClient(
    "lychgate",
    // Windows looks for a program in the working folder first, so that must not be the repository.
    { command, args: ["lsp"], options: { cwd: homedir() } },
    {
      // Any text file can hold a secret, so no language is left out.
      documentSelector: [{ scheme: "file" }, { scheme: "untitled" }],
      initializationOptions: { showNotes: settings.get("showNotes", false) },
    },
  );
  try {
    await client.start();
  } catch {
    void window.showErrorMessage(`Could not start "${command}". Install lychgate, or set lychgate.path.`);
  }
}
