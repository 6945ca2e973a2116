// Letters that the built-in fonts lack. A page cannot read the system's font files, so the browser
// draws each letter large, and its ink is traced.

const em = 192;
const [width, height, left, baseline] = [2 * em, 2 * em, em / 2, 1.5 * em];
let context;

/**
 * The letter's `advance`, and `boxes` that cover its ink, as left, top, right and bottom in turn.
 * Lengths are in ems, from the pen's place on the baseline, with y down.
 */
export function traceGlyph(codePoint) {
  context ??= Object.assign(document.createElement("canvas"), { width, height })
    .getContext("2d", { willReadFrequently: true });
  const letter = String.fromCodePoint(codePoint);
  context.clearRect(0, 0, width, height);
  context.font = `${em}px sans-serif`;
  context.fillText(letter, left, baseline);
  const { data } = context.getImageData(0, 0, width, height);
  const isInk = (x, y) => x < width && y < height && data[4 * (y * width + x) + 3] >= 128;

  const boxes = [];
  let above = new Map(); // A box grows down for as long as the same run of ink does.
  for (let y = 0; y < height; ++y) {
    const here = new Map();
    for (let x = 0; x < width; ++x) {
      const start = x;
      while (isInk(x, y)) ++x;
      if (x === start) continue;
      const run = start * (width + 1) + x;
      if (!above.has(run)) boxes.push([start, y, x, y]);
      const box = above.get(run) ?? boxes.at(-1);
      box[3] = y + 1;
      here.set(run, box);
    }
    above = here;
  }
  return {
    advance: context.measureText(letter).width / em,
    boxes: boxes.flat().map((value, i) => (value - (i % 2 ? baseline : left)) / em),
  };
}
