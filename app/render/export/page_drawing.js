// Draws the board's overlays and marks as SVG. A cell is its row-by-row position on the board.

const TICKS = 10000;
const INK = { dark: "#141925", range: "#2b6dff", route: "#ffd24a", attack: "#f0503c", zone: "#ff9f1c", good: "#19c39a", halt: "#9c1f2e", bad: "#f2542d", shield: "#0b6b55" };
const BANDS = [INK.range, "#b24bf0", "#ff9b2e", "#00b8c4", "#e0356f"];
const RAMP = ["#fbf09b", "#fdbf5c", "#f2804f", "#cb4a70", "#86308c", "#3b1f72"];
const SHIFTS = [["gained", "#00a88a", "+"], ["lost", "#e8491d", "×"], ["cheaper", "#9ff0e0", "↓"], ["dearer", "#ffc98a", "↑"]];
const stripes = (color) => `repeating-linear-gradient(135deg, ${color} 0 2px, #b9c8dc 2px 5px)`;

const byId = (id) => document.getElementById(id);
const points = (ticks) => (ticks === null ? "∞" : String(ticks / TICKS));
const brief = (ticks) => String(Math.round(ticks / 100) / 100);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function append(parent, tag, attributes = {}, text = "") {
  const node = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

/** Applies (gap, code) pairs to a map from cell to code. */
function applyChanges(changes = [], codes = new Map()) {
  for (let index = 0, cell = 0; index < changes.length; index += 2) {
    cell += changes[index];
    if (changes[index + 1]) codes.set(cell, changes[index + 1]);
    else codes.delete(cell);
  }
  return codes;
}

class Board {
  constructor(layout) {
    Object.assign(this, layout);
  }
  cellAt([x, y]) {
    const [column, row] = [x - this.origin[0], y - this.origin[1]];
    return column < 0 || row < 0 || column >= this.width || row >= this.height ? null : row * this.width + column;
  }
  place(cell) {
    return [(cell % this.width) + this.origin[0], Math.floor(cell / this.width) + this.origin[1]];
  }
  centre(cell) {
    const [column, row] = [cell % this.width, Math.floor(cell / this.width)];
    const [x, y] = this.centres[(row % 2) * 2 + (column % 2)];
    const shift = (axis) => (column - (column % 2)) * this.across[axis] + (row - (row % 2)) * this.down[axis];
    return [x + shift(0), y + shift(1) - (this.lifts[cell] ?? 0)];
  }
  /** The cells under a body on each of these places. */
  covered(places, parts) {
    const under = (place) => parts[(Math.floor(place / this.width) % 2) * 2 + ((place % this.width) % 2)].map((step) => place + step);
    return new Set([...places].flatMap(under));
  }
  nearest(x, y) {
    const distance = (cell) => Math.hypot(this.centre(cell)[0] - x, this.centre(cell)[1] - y);
    let best = 0;
    for (let cell = 1; cell < this.width * this.height; cell++) if (distance(cell) < distance(best)) best = cell;
    return best;
  }
  cornersOf(cell) {
    const [x, y] = this.centre(cell);
    return this.corners.map(([dx, dy]) => [x + dx, y + dy]);
  }
  area(cells) {
    return [...cells].map((cell) => `M${this.cornersOf(cell).join("L")}z`).join("");
  }
  /** The sides that only one of the cells has. */
  rim(cells) {
    const sides = new Map();
    for (const cell of cells) {
      this.cornersOf(cell).forEach((from, index, corners) => {
        const to = corners[(index + 1) % corners.length];
        const key = [0, 1].map((axis) => Math.round((from[axis] + to[axis]) / 2 + 0.137)).join();
        if (!sides.delete(key)) sides.set(key, `M${from}L${to}`);
      });
    }
    return [...sides.values()].join("");
  }
}

/** Draws overlays into an SVG element and lists them in the legend. */
class Canvas {
  constructor(board, svg, legend) {
    Object.assign(this, { board, svg, legend, figures: new Map(), shields: [] });
    svg.replaceChildren();
    legend.replaceChildren();
    this.veil = append(svg, "g", { class: "veil" });
    for (const [id, color] of [["dark-stripes", "#123a8c"], ["red-stripes", INK.attack]]) {
      const pattern = append(svg, "pattern", { id, width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" });
      append(pattern, "rect", { width: 2.2, height: 7, fill: color });
    }
  }
  fill(cells, fill, opacity, label, swatch = fill) {
    const d = this.board.area(cells);
    if (d) append(this.veil, "path", { d });
    if (d) append(this.svg, "path", { d, fill, opacity });
    if (d && label) listKey(this.legend, label, swatch);
  }
  rim(cells, stroke, width) {
    append(this.svg, "path", { d: this.board.rim(cells), fill: "none", stroke, "stroke-width": width, "stroke-linecap": "round" });
  }
  /** A cell shows the last figure that it is given. */
  figure(cell, text, fill = INK.dark) {
    this.figures.set(cell, { text, fill });
  }
  finish() {
    for (const cell of this.shields) {
      const d = "M0-7l6 2.2v4.3q0 5.4-6 8-6-2.6-6-8v-4.3z";
      const aside = this.figures.has(cell) ? " translate(12 -11) scale(0.8)" : "";
      append(this.svg, "path", { d, class: "shield", fill: INK.shield, stroke: "#fff", transform: `translate(${this.board.centre(cell)})${aside}` });
    }
    for (const [cell, { text, fill }] of this.figures) {
      const [x, y] = this.board.centre(cell);
      append(this.svg, "text", { x, y, fill, stroke: fill === INK.dark ? "#fff" : INK.dark, "font-size": Math.min(13, 54 / text.length) }, text);
    }
  }
}

/** `shape` is "tile", "disc", "line", or "sign" for a disc with a character on it. */
function listKey(list, label, background, shape = "tile", sign = "") {
  const item = append(list, "li");
  append(item, "i", { class: shape }, sign).style.background = background;
  append(item, "span", {}, label);
}

const cellsWith = (codes, test) => [...codes].filter(([, code]) => test(code)).map(([cell]) => cell);

function drawHeat(canvas, ends, label) {
  const dearest = Math.max(1, ...[...ends.values()].map((node) => node.cost));
  for (const [cell, { cost }] of ends) {
    const along = (cost / dearest) * (RAMP.length - 1);
    const stop = Math.min(Math.floor(along), RAMP.length - 2);
    const channel = (hex, at) => parseInt(hex.slice(at, at + 2), 16);
    const mixed = [1, 3, 5].map((at) => Math.round(channel(RAMP[stop], at) * (stop + 1 - along) + channel(RAMP[stop + 1], at) * (along - stop)));
    canvas.fill([cell], `rgb(${mixed})`, 0.74);
    canvas.figure(cell, brief(cost), along < 2.4 ? INK.dark : "#fff");
  }
  listKey(canvas.legend, `${label}: 0 to ${brief(dearest)}`, `linear-gradient(90deg, ${RAMP})`);
}

/** From back to front. Each takes the canvas and the page; `needs` is what the choice must have. */
const OVERLAYS = {
  influence: {
    needs: "influence",
    draw(canvas, { data, choice }) {
      const { teams, colors, cells } = data.pool[choice.influence];
      const codes = applyChanges(cells);
      teams.forEach((team, index) => canvas.fill(cellsWith(codes, (code) => code === index + 2), colors[index], 0.38, `${team} first`));
      canvas.fill(cellsWith(codes, (code) => code === 1), "url(#dark-stripes)", 0.6, "Contested", stripes("#123a8c"));
    },
  },
  danger: {
    needs: "danger",
    draw(canvas, { danger, range }) {
      for (const count of new Set([...danger.values()].sort((a, b) => a - b))) {
        canvas.fill(cellsWith(danger, (code) => code === count), "#b3166f", Math.min(0.16 + 0.15 * count, 0.8));
      }
      danger.forEach((count, cell) => canvas.figure(cell, String(count), count > 1 ? "#fff" : INK.dark));
      canvas.rim(danger.keys(), "#b3166f", 2);
      listKey(canvas.legend, "Enemies in reach", "#c4558f");
      const safe = (range?.stops ?? []).filter((cell) => !danger.has(cell) && range.ends.get(cell).turn === 1);
      canvas.fill(safe, INK.good, 0.9, "Safe to stop, with a shield");
      for (const cell of safe) canvas.shields.push(cell);
    },
  },
  field: { needs: "fields", draw: (canvas, { farthest }) => drawHeat(canvas, farthest.ends, "Cost with no limit") },
  costs: { needs: "fields", draw: (canvas, page) => page.shows("field") || drawHeat(canvas, page.range.ends, "Cost") },
  attack: {
    needs: "fields",
    draw(canvas, page) {
      const { attack, ends } = page.range;
      const beyond = [...attack.keys()].filter((cell) => !page.shows("range") || ends.get(cell)?.turn !== 1);
      canvas.fill(beyond, INK.attack, 0.42, "Can attack");
      canvas.rim(beyond, "#b5281a", 1.5);
    },
  },
  range: {
    needs: "fields",
    draw(canvas, page) {
      const { ends, passOnly } = page.range;
      const cells = [...ends.keys()].filter((cell) => !page.choice.hideStart || ends.get(cell).from);
      const turns = Math.max(...cells.map((cell) => ends.get(cell).turn));
      const filled = !["costs", "field", "influence"].some((id) => page.shows(id)) && page.comparison !== "changes";
      // A large body covers a cell from several places, and the best of them colours it.
      const taken = new Set();
      const newGround = (places) => [...page.covered(places)].filter((cell) => !taken.has(cell) && taken.add(cell));
      for (let turn = 1; turn <= turns; turn++) {
        const band = newGround(cells.filter((cell) => ends.get(cell).turn === turn && !passOnly.has(cell)));
        if (filled) canvas.fill(band, BANDS[(turn - 1) % BANDS.length], 0.46, turns > 1 ? `Turn ${turn}` : "Can stop");
      }
      canvas.fill(newGround(cells.filter((cell) => passOnly.has(cell))), "url(#dark-stripes)", 0.7, "Cross only", stripes("#123a8c"));
      const halts = cells.filter((cell) => page.range.ended.has(cell) && !passOnly.has(cell));
      for (const [x, y] of halts.map((cell) => page.middle(cell))) {
        append(canvas.svg, "circle", { cx: x - 11, cy: y + 11, r: 4.5, fill: INK.halt, stroke: "#fff" });
        append(canvas.svg, "path", { d: `M${x - 13.5} ${y + 11}h5`, stroke: "#fff", "stroke-width": 1.5 });
      }
      if (halts.length) listKey(canvas.legend, "The move ends here", INK.halt, "disc");
      const now = page.covered(cells.filter((cell) => ends.get(cell).turn === 1));
      canvas.rim(now, "#1549b8", 4.5);
      canvas.rim(now, "#eaf4ff", 1.8);
    },
  },
  zone: {
    needs: "fields",
    draw(canvas, { data, fields }) {
      const zone = [...applyChanges(data.pool[fields.zone]).keys()];
      canvas.fill(zone, INK.zone, 0.55, "Zone of control");
      canvas.rim(zone, "#c96400", 2);
    },
  },
  firing: {
    needs: "fields",
    draw: (canvas, { fields }) => canvas.fill(applyChanges(fields.firing).keys(), "url(#red-stripes)", 0.8, "Can attack from here", stripes(INK.attack)),
  },
  arrows: {
    needs: "fields",
    draw(canvas, page) {
      for (const node of (page.shows("field") ? page.farthest : page.range).ends.values()) {
        if (!node.from) continue;
        const transform = aimed(page.board.centre(node.cell), page.board.centre(node.from.cell));
        append(canvas.svg, "path", { d: "M12-.9h8v-3l7 3.9-7 3.9v-3h-8z", class: "arrow", stroke: "#fff", fill: INK.dark, opacity: 0.8, transform });
      }
      listKey(canvas.legend, "Points to the cell that it is reached from", INK.dark, "sign", "←");
    },
  },
  heights: {
    needs: "levels",
    draw(canvas, { board, data, choice }) {
      for (const [cell, level] of applyChanges(data.pool[choice.levels])) {
        const [x, y] = board.centre(cell);
        append(canvas.svg, "text", { x: x + 11, y: y + 12, fill: INK.dark, stroke: "#fff", "font-size": 10 }, String(level));
      }
      listKey(canvas.legend, "Height, where it is not 0", INK.dark, "sign", "2");
    },
  },
};

/** A transform that puts the origin at one point and turns the x axis towards another. */
function aimed(at, towards) {
  return `translate(${at}) rotate(${(Math.atan2(towards[1] - at[1], towards[0] - at[0]) * 180) / Math.PI})`;
}

function drawPill(svg, [x, y], text, size, fill, color) {
  const width = Math.max(size * 1.5, size * (0.62 * text.length + 0.7));
  append(svg, "rect", { x: x - width / 2, y: y - size * 0.75, width, height: size * 1.5, rx: size * 0.75, fill, stroke: INK.dark });
  append(svg, "text", { x, y, fill: color, "font-size": size }, text);
}

/** Each mark is a cell, or two cells for the side or corner between them. */
function drawCulprits(svg, board, marks) {
  for (const [cell, from] of marks) {
    const [x, y] = board.centre(cell);
    const badge = from === undefined ? [x + 13, y - 13] : board.centre(from).map((value, axis) => (value + [x, y][axis]) / 2);
    if (from === undefined) append(svg, "path", { d: board.rim([cell]), fill: "none", stroke: INK.bad, "stroke-width": 3.5, "stroke-linecap": "round" });
    drawPill(append(svg, "g", { class: "culprit" }), badge, "!", 10, INK.bad, "#fff");
  }
}
