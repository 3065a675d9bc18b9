// Writes an animated PNG. Each frame stores only the pixels that differ from the frame before.
import { crc32, deflateSync } from "node:zlib";

function words(...numbers) {
  const bytes = Buffer.alloc(4 * numbers.length);
  numbers.forEach((number, index) => bytes.writeUInt32BE(number, 4 * index));
  return bytes;
}

function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - 4), body, words(crc32(body))]);
}

/** Pixels that have not changed are transparent. Each row starts with its filter, which is none. */
function compressed(pixels, before, width) {
  const changed = Buffer.from(pixels);
  for (let at = 0; before && at < pixels.length; at += 4) {
    if (pixels.readUInt32LE(at) === before.readUInt32LE(at)) changed.writeUInt32LE(0, at);
  }
  const rows = [];
  for (let at = 0; at < changed.length; at += 4 * width) {
    rows.push(Buffer.of(0), changed.subarray(at, at + 4 * width));
  }
  return deflateSync(Buffer.concat(rows), { level: 9 });
}

/** Each frame has its RGBA `pixels`, and the `ms` for which it is shown. */
export function animatedPng(width, height, frames) {
  let sequence = 0;
  const chunks = frames.flatMap(({ pixels, ms }, index) => {
    const data = compressed(pixels, frames[index - 1]?.pixels, width);
    const delay = words(ms * 0x10000 + 1000);
    const keptAndBlended = Buffer.of(0, 1);
    return [
      chunk("fcTL", words(sequence++, width, height, 0, 0), delay, keptAndBlended),
      index === 0 ? chunk("IDAT", data) : chunk("fdAT", words(sequence++), data),
    ];
  });
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", words(width, height), Buffer.of(8, 6, 0, 0, 0)),
    chunk("acTL", words(frames.length, 0)),
    ...chunks,
    chunk("IEND"),
  ]);
}
