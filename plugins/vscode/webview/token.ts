// Keeps this window's `resume` token through a reload. Windows on one folder share all that VS Code
// stores for an extension, but each has a `sessionStorage` of its own.
const key = `pegd.resume ${document.body.dataset.workspace}`;

export function keptToken(): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined; // The browser allows no storage.
  }
}

export function keepToken(token: string): void {
  try {
    sessionStorage.removeItem(key); // A stale one must not outlast one that does not fit.
    sessionStorage.setItem(key, token);
  } catch {
    // A reload then starts from the workspace's latest token.
  }
}
