// VS Code's four default themes, as far as the view uses them.

const kinds = ["vscode-dark", "vscode-light", "vscode-high-contrast", "vscode-high-contrast-light"];

/** One value for each kind, or one for all. */
const values = {
  "font-family": ["sans-serif"],
  "font-size": ["13px"],
  "editor-background": ["#181818", "#f8f8f8", "#000", "#fff"],
  "editor-foreground": ["#ccc", "#3b3b3b", "#fff", "#292929"],
  descriptionForeground: ["#9d9d9d", "#3b3b3b", "#ffffffb3", "#292929b3"],
  errorForeground: ["#f85149", "#f85149", "#f48771", "#b5200d"],
  focusBorder: ["#0078d4", "#005fb8", "#f38518", "#006bbd"],
  contrastBorder: ["", "", "#6fc3df", "#0f4a85"],
  "panel-border": ["#2b2b2b", "#e5e5e5", "#6fc3df", "#0f4a85"],
  "textLink-foreground": ["#4daafc", "#005fb8", "#21a6ff", "#0f4a85"],
  "editorWarning-foreground": ["#cca700", "#bf8803", "#ffd370", "#895503"],
  "charts-green": ["#89d185", "#388a34", "#89d185", "#374e06"],
  "charts-purple": ["#b180d7", "#652d90", "#b180d7", "#652d90"],
  "button-background": ["#0078d4", "#005fb8", "#000", "#0f4a85"],
  "button-foreground": ["#fff"],
  "button-secondaryBackground": ["#313131", "#e5e5e5", "#000", "#fff"],
  "button-secondaryForeground": ["#ccc", "#3b3b3b", "#fff", "#292929"],
  "button-border": ["#ffffff12", "#0000001a", "#6fc3df", "#0f4a85"],
  "keybindingLabel-background": ["#8080802b"],
  "keybindingLabel-border": ["#8886"],
  "keybindingLabel-bottomBorder": ["#8886"],
  "editorWidget-background": ["#202020", "#f8f8f8", "#0c141f", "#fff"],
  "editorWidget-foreground": ["#ccc", "#3b3b3b", "#fff", "#292929"],
  "inputValidation-infoBorder": ["#007acc"],
  "inputValidation-warningBorder": ["#b89500"],
};

const themeAt = (index) =>
  Object.fromEntries(Object.entries(values).map(([name, all]) => [name, all[index] ?? all[0]]));

export const themes = Object.fromEntries(kinds.map((kind, index) => [kind, themeAt(index)]));
