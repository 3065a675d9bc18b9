// The table of actions in the `:help` of Neovim and of Vim.

const headings = {
  play: "Playing",
  variations: "Variations",
  notes: "Notes",
  coach: "Coaching",
  puzzles: "Puzzles",
  games: "Saved games",
};
const [keysColumn, summaryColumn, width] = [26, 40, 80];

function entry({ name, argument, keys, summary }) {
  const command = [name, !argument?.isFile && argument?.usage].filter(Boolean).join(" ");
  const start = `  ${command} `.padEnd(keysColumn) + `${keys.vim.join(" ")} `.trimStart();
  const lines = summary.match(new RegExp(`\\S.{0,${width - summaryColumn - 1}}(?= |$)`, "g"));
  return lines.map((line, index) => (index ? "" : start).padEnd(summaryColumn) + line).join("\n");
}

export function helpTable(actions) {
  const section = ([group, heading]) => {
    const listed = actions.filter((action) => action.group === group && action.name);
    return `${heading} ~\n${listed.map(entry).join("\n")}\n\n`;
  };
  return Object.entries(headings).map(section).join("");
}
