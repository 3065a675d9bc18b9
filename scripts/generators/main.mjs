// Usage: node main.mjs PEGD
import { writeFileSync } from "node:fs";
import { generatedFiles } from "./files.mjs";

for (const [path, text] of await generatedFiles(process.argv[2])) writeFileSync(path, text);
