// Turns a terminal's screen, as `tmux capture-pane -e` prints it in 24-bit colour, into a picture.
import { readFileSync } from "node:fs";

const [cellWidth, cellHeight, margin] = [10, 22, 18];

/** @typedef {{ color?: string, background?: string, bold?: boolean }} Pen */
/** @typedef {Pen & { glyph: string }} Cell */

/**
 * @param {Pen} pen
 * @param {number[]} codes The parameters of one escape sequence
 * @returns {Pen}
 */
function changed(pen, [code, ...rest]) {
  if (code === undefined) return pen;
  if (code === 38 || code === 48) {
    const color = `rgb(${rest.slice(1, 4).join()})`;
    return changed({ ...pen, [code === 38 ? "color" : "background"]: color }, rest.slice(4));
  }
  const change = { 1: { bold: true }, 39: { color: undefined }, 49: { background: undefined } };
  return changed(code === 0 ? {} : { ...pen, ...change[code] }, rest);
}

/**
 * @param {string} screen
 * @returns {Cell[][]}
 */
function rowsOf(screen) {
  const rows = [[]];
  let pen = {};
  for (const [glyph, codes] of screen.replaceAll("\x1b", "␛").matchAll(/␛\[([\d;]*)m|./gsu)) {
    if (codes !== undefined) pen = changed(pen, codes.split(";").map(Number));
    else if (glyph === "\n") rows.push([]);
    else rows.at(-1).push({ ...pen, glyph });
  }
  return rows.slice(0, rows.findLastIndex((row) => row.some(({ glyph }) => glyph !== " ")) + 1);
}

const rows = rowsOf(readFileSync(0, "utf8"));
const { color: ink = "#e0e2ea", background: paper = "#14161b" } = rows[0][0];
const left = (column) => margin + column * cellWidth;

/** As in a terminal, these fill their cell, so that they join up: x, y, width and height. */
const strokes = { "│": [4, 0, 1, cellHeight], "━": [0, 11, cellWidth, 2] };

function box(x, y, width, height, fill) {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
}

/**
 * Every glyph is given its own place, so the columns line up in any font.
 * @param {Cell[]} row
 * @param {number} index
 */
function drawn(row, index) {
  const top = margin + index * cellHeight;
  const fills = [];
  const runs = new Map();
  row.forEach(({ glyph, color = ink, background = paper, bold }, column) => {
    if (background !== paper) fills.push(box(left(column), top, cellWidth, cellHeight, background));
    const style = `fill="${color}"${bold ? ' font-weight="bold"' : ""}`;
    if (glyph in strokes) {
      const [x, y, width, height] = strokes[glyph];
      fills.push(box(left(column) + x, top + y, width, height, color));
    } else if (glyph !== " " && color !== background) {
      runs.set(style, [...(runs.get(style) ?? []), { glyph, column }]);
    }
  });
  const texts = [...runs].map(([style, cells]) => {
    const places = cells.map(({ column }) => left(column)).join(" ");
    const text = cells.map(({ glyph }) => ({ "&": "&amp;", "<": "&lt;" })[glyph] ?? glyph).join("");
    return `<text x="${places}" y="${top + 16}" ${style}>${text}</text>`;
  });
  return [...fills, ...texts];
}

const width = Math.ceil(2 * margin + cellWidth * Math.max(...rows.map((row) => row.length)));
const height = 2 * margin + cellHeight * rows.length;
const font = `font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="16"`;
process.stdout.write(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${font}>`,
    `<rect width="100%" height="100%" rx="10" fill="${paper}"/>`,
    '<g shape-rendering="crispEdges">',
    ...rows.flatMap(drawn),
    "</g>",
    "</svg>\n",
  ].join("\n"),
);
