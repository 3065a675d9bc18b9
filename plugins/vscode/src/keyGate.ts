// A prompt takes a moment to open, and what is typed for it until then still comes from the board.
// So keys wait while an action may be about to ask, and are dropped if it does.
import { setImmediate as nextTurn } from "node:timers/promises";

/** An action that takes longer is searching and not asking, and play goes on meanwhile. */
const longestHoldMs = 500;

export class KeyGate {
  private hold: Promise<boolean> | undefined;
  private prompt: Promise<unknown> | undefined;

  get isPromptOpen(): boolean {
    return this.prompt !== undefined;
  }

  /** Keys that wait are let through in the order in which they came. */
  async admit(key: () => Promise<void>): Promise<void> {
    // A prompt's answer and the next key can arrive together, and the key would get here first.
    if (this.prompt) await nextTurn();
    while (this.hold) if (await this.hold) return;
    if (!this.prompt) return key();
  }

  holdUntil(asks: Promise<boolean>): void {
    const late = new Promise<boolean>((resolve) => setTimeout(resolve, longestHoldMs, false));
    const hold = Promise.race([asks.catch(() => false), late]).finally(() => {
      if (this.hold === hold) this.hold = undefined;
    });
    this.hold = hold;
  }

  shutDuring<T>(prompt: Promise<T>): Promise<T> {
    this.prompt = prompt;
    return prompt.finally(() => this.prompt === prompt && this.open());
  }

  open(): void {
    this.prompt = undefined;
  }
}
