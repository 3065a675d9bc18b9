// The VS Code extension's commands, keys and menus: for its manifest, its code and its manual.

/** The view handles these itself, as any grid does. */
const isOwnKey = (key) => /^(shift\+)?(left|down|up|right|enter|space|escape)$/.test(key);
const keysOf = (action) => action.keys.vscode;

/** The daemon's actions, with the two commands that the extension carries out itself. */
function withOwnCommands(actions) {
  const changeKeys = {
    id: "changeKeys",
    name: "change-keys",
    title: "%vscode.changeKeys%",
    summary: "Open these commands in VS Code's Keyboard Shortcuts editor",
    keys: { vscode: [] },
  };
  const showLog = {
    id: "showLog",
    name: "show-log",
    title: "%vscode.showLog%",
    summary: 'The daemon\'s log, in the output channel "Peg Solitaire"',
    keys: { vscode: [] },
    palette: "always",
  };
  return [...actions, changeKeys, showLog];
}

const commandsIn = (actions) => withOwnCommands(actions).filter((action) => action.name);
const commandOf = ({ id }) => `pegd.${id}`;

// `enablement` follows the game a round trip late, and would swallow a key that comes sooner. So
// the title bar's buttons are commands of their own, which no key runs.
const buttonOf = ({ id }) => `pegd.button.${id}`;
const hasButton = (action) => action.menu === "toolbar";
const applies = ({ id }) => `!pegd.cannot.${id}`;

// An extension cannot tick a menu item, so a toggle that is on gives way to a twin with a tick.
const tickedOf = ({ id }) => `pegd.ticked.${id}`;
const isToggle = (action) => "checked" in action;
const isOn = ({ id }) => `pegd.checked =~ /\\b${id}\\b/`;

function declarations(action) {
  const { id, title = `%action.${id}%`, icon } = action;
  const shared = { title, category: "%vscode.category%", icon: icon && `$(${icon})` };
  const button = { command: buttonOf(action), ...shared, enablement: applies(action) };
  const ticked = { command: tickedOf(action), ...shared, title: `%ticked.${id}%` };
  const own = { command: commandOf(action), ...shared };
  return [own, hasButton(action) && button, isToggle(action) && ticked].filter(Boolean);
}

/** The palette sorts by title, so Play is near the top only if most commands wait for the game. */
function paletteItems(action) {
  const inSight = `view.pegd.board.visible${hasButton(action) ? ` && ${applies(action)}` : ""}`;
  const usual = action.argument?.isFile ? "resourceLangId == peg-solitaire" : inSight;
  const when = { always: "true", never: "false" }[action.palette] ?? usual;
  const [own, ...twins] = declarations(action).map(({ command }) => command);
  return [{ command: own, when }, ...twins.map((command) => ({ command, when: "false" }))];
}

/** A button or menu item shows only its own command's key, so a twin gets one that never applies. */
function keyBindings(action) {
  const binding = (command, key, when) => ({
    command,
    key,
    mac: /^ctrl\+.*z$/.test(key) ? key.replace("ctrl", "cmd") : undefined,
    when,
  });
  const keys = keysOf(action).filter((key) => !isOwnKey(key));
  const [own, ...twins] = declarations(action).map(({ command }) => command);
  return [
    ...keys.map((key) => binding(own, key, "pegd.focused && !inputFocus")),
    ...twins.flatMap((twin) => keys.slice(0, 1).map((key) => binding(twin, key, "pegd.never"))),
  ];
}

function menus(commands) {
  const inMenu = (name) => commands.filter((action) => action.menu === name);
  const item = (command, when, group, index) => ({ command, when, group: `${group}@${index + 1}` });
  const inView = "view == pegd.board";
  const underMore = (action, index) => {
    const shown = (command, when) => item(command, when, action.group, index);
    if (!isToggle(action)) return shown(commandOf(action), inView);
    return [
      shown(commandOf(action), `${inView} && !(${isOn(action)})`),
      shown(tickedOf(action), `${inView} && ${isOn(action)}`),
    ];
  };
  const onHole = ({ id }) =>
    `webviewId == pegd.board && pegdHole${id === "clearNote" ? " && pegdHasNote" : ""}`;
  const onFiles = commands
    .filter((action) => action.argument?.isFile)
    .map((action) => ({ command: commandOf(action), when: "resourceLangId == peg-solitaire" }));
  const firstOnFiles = onFiles.map((each) => ({ ...each, group: "navigation" }));
  return {
    "view/title": [
      ...inMenu("toolbar").map((each, i) => item(buttonOf(each), inView, "navigation", i)),
      ...inMenu("more").flatMap(underMore),
    ],
    "webview/context": inMenu("hole").map((each, i) =>
      item(commandOf(each), onHole(each), "notes", i),
    ),
    "editor/title/run": onFiles,
    "editor/context": firstOnFiles,
    "explorer/context": firstOnFiles,
    commandPalette: commands.flatMap(paletteItems).filter(({ when }) => when !== "true"),
  };
}

/** The end of the manifest's `contributes`, from its first command, with an entry on each line. */
export function manifestPart(actions) {
  const commands = commandsIn(actions);
  const oneLine = (entry) =>
    JSON.stringify(entry, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");
  const list = (entries, indent) =>
    `${entries.map((entry) => `${indent}  ${oneLine(entry)}`).join(",\n")}\n${indent}]`;
  const menu = ([name, items]) => `      "${name}": [\n${list(items, "      ")}`;
  return `${list(commands.flatMap(declarations), "    ")},
    "keybindings": [\n${list(commands.flatMap(keyBindings), "    ")},
    "menus": {\n${Object.entries(menus(commands)).map(menu).join(",\n")}
    }
  },\n`;
}

/** Only what differs from the default is written. */
function traitsOf(action) {
  const { name, argument, anywhere, takesKeys } = action;
  const commands = name ? declarations(action).map(({ command }) => command) : [];
  const traits = {
    keys: keysOf(action).length > 0 && keysOf(action),
    takes: argument && (argument.isFile ? "file" : "text"),
    anywhere,
    takesKeys,
    commands: commands.length !== 1 && commands,
  };
  return JSON.stringify(traits, (_, value) => value || undefined);
}

export function actionsModule(actions) {
  const all = withOwnCommands(actions);
  const gestures = all.filter((each) => each.gesture).map(({ gesture, id }) => [gesture, id]);
  return `// Generated from the daemon's \`action/list\` by scripts/generate.

    interface Traits {
      keys?: string[];
      takes?: "text" | "file";
      anywhere?: true;
      takesKeys?: true;
      /** Default: \`pegd.ID\`. */
      commands?: string[];
    }

    export const actions: Record<string, Traits> = {
      ${all.map((action) => `${action.id}: ${traitsOf(action)}`)}
    };

    export const gestures = ${JSON.stringify(Object.fromEntries(gestures))};

    /** The keys that the view handles itself. */
    export const ownKeys = ${JSON.stringify(all.flatMap(keysOf).filter(isOwnKey))};`;
}

/** The manual's table, below its heading. */
export function commandRows(actions) {
  const code = (text) => `\`${text.replaceAll("|", "\\|")}\``;
  const row = (action) => {
    const { summary, argument } = action;
    const args = argument && !argument.isFile ? code(argument.usage) : "";
    const cells = [code(commandOf(action)), keysOf(action).map(code).join(", "), summary, args];
    return `|${cells.map((cell) => (cell ? ` ${cell} ` : " ")).join("|")}|\n`;
  };
  return `|---|---|---|---|\n${commandsIn(actions).map(row).join("")}\n`;
}
