// Shows the daemon's `$/progress`, with a way to cancel the work.
import * as vscode from "vscode";

/** Most searches are over before a notification could be read. */
const quietMs = 300;
const askedPrefix = "asked/";

export interface ProgressValue {
  kind: "begin" | "report" | "end";
  title?: string;
  percentage?: number;
}

interface Work {
  report(percentage: number): void;
  end(): void;
}

export class Progress {
  private readonly underWay = new Map<string, Work>();
  private tokensGiven = 0;

  constructor(private readonly cancel: (token: string) => void) {}

  /** A `workDoneToken` for an action, in case it has to search. */
  newToken(): string {
    return `${askedPrefix}${++this.tokensGiven}`;
  }

  update(token: string, value: ProgressValue): void {
    if (value.kind === "begin") this.underWay.set(token, this.begin(token, value.title));
    if (value.kind === "report") this.underWay.get(token)?.report(value.percentage ?? 0);
    if (value.kind === "end") {
      this.underWay.get(token)?.end();
      this.underWay.delete(token);
    }
  }

  clear(): void {
    for (const token of this.underWay.keys()) this.update(token, { kind: "end" });
  }

  private begin(token: string, title: string | undefined): Work {
    // What nobody asked for stays in the status bar.
    const { Notification, Window } = vscode.ProgressLocation;
    const location = token.startsWith(askedPrefix) ? Notification : Window;
    const work: Work = { report: () => undefined, end: () => clearTimeout(timer) };
    const timer = setTimeout(() => {
      void vscode.window.withProgress({ location, title, cancellable: true }, (bar, cancelled) => {
        cancelled.onCancellationRequested(() => this.cancel(token));
        let shown = 0;
        work.report = (percentage) => {
          bar.report({ increment: percentage - shown });
          shown = percentage;
        };
        return new Promise<void>((resolve) => (work.end = resolve));
      });
    }, quietMs);
    return work;
  }
}
