// How the benchmarks write their tables.
import { percentile } from "./pipe.mjs";

export const figure = (number) =>
  Number(number.toPrecision(2)).toLocaleString("en", { maximumFractionDigits: 4 });
export const ms = (time) => `${figure(time)} ms`;
export const mb = (size) => `${size.toFixed(1)} MB`;
export const times = (value, base, what) => `${figure(value / base)} × ${what}`;
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const median = (values) => percentile(values, 50);
