// Draws the board's overlays and marks as SVG. A cell is its row-by-row position on the board.

const TICKS = 10000;
const INK = { dark: "#141925", range: "#fffdf4", route: "#ffd24a", attack: "#f0503c", zone: "#ff9f1c", danger: "#b3166f", halt: "#9c1f2e", bad: "#f2542d", safe: "#0b7d63" };
const BANDS = [INK.range, "#a43ee0", "#ffa02e", "#c2255c"];
const DANGER = ["#ffa3c4", "#7d0b4d"];
const RAMP = ["#fbf09b", "#fdbf5c", "#f2804f", "#cb4a70", "#86308c", "#3b1f72"];
const SHIFTS = [["gained", "#00866e", "+"], ["lost", "#d93d12", "×"], ["cheaper", "#8ff0dc", "↓"], ["dearer", "#ffb866", "↑"]];

// Backgrounds for the legend's keys, which stand on a neutral ground.
const KEY_GROUND = "#b9c0b0";
const stripes = (color) => `repeating-linear-gradient(135deg, ${color} 0 2px, ${KEY_GROUND} 2px 5px)`;
const square = (color, side) => `linear-gradient(${color}, ${color}) center / ${side}px ${side}px no-repeat`;
const framed = (color) => `${square(KEY_GROUND, 8)}, ${color}`;
const rimmed = (color) => `${square(KEY_GROUND, 8)}, ${square(color, 14)}, ${INK.dark}`;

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
  /** The same, with the middle of each cell cut out under the even-odd rule. */
  frames(cells, share) {
    const middle = (cell) => this.corners.map((corner) => this.centre(cell).map((value, axis) => value + (1 - share) * corner[axis]));
    return this.area(cells) + cells.map((cell) => `M${middle(cell).join("L")}z`).join("");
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

/** Draws overlays into an SVG element and lists them in the legend. They look as on the editor's Easel. */
class Canvas {
  constructor(board, svg, legend) {
    Object.assign(this, { board, svg, legend, figures: new Map(), rims: [], safe: [], chips: [], pips: [] });
    svg.replaceChildren();
    legend.replaceChildren();
    this.dusk = append(svg, "path", { class: "dusk" });
    this.veil = append(svg, "g", { class: "veil" });
    for (const [id, color] of [["dark-stripes", INK.dark], ["white-stripes", "#fff"], ["red-stripes", INK.attack]]) {
      const pattern = append(svg, "pattern", { id, width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" });
      append(pattern, "rect", { width: 2.2, height: 7, fill: color });
    }
  }
  shade(cells, fill, opacity, label, swatch) {
    const d = this.board.area(cells);
    if (d) append(this.veil, "path", { d });
    if (d) append(this.svg, "path", { d, fill, opacity });
    if (d && label) listKey(this.legend, label, swatch);
  }
  frame(cells, fill, opacity = 1, share = 0.22) {
    append(this.svg, "path", { d: this.board.frames(cells, share), fill, opacity, "fill-rule": "evenodd" });
  }
  /** A line that glows inwards. An inner one leaves room for another along the same border. */
  rim(cells, color, label, isInner = false) {
    if (cells.length) this.rims.push({ cells, color, inset: isInner ? 3 : 0 });
    if (cells.length && label) listKey(this.legend, label, rimmed(color));
  }
  /** A cell shows the last figure that it is given. */
  figure(cell, text) {
    this.figures.set(cell, text);
  }
  finish() {
    this.rims.forEach(({ cells, color, inset }, index) => {
      // Strokes straddle the border, so a mask keeps only what lies deep enough inside.
      const line = { d: this.board.rim(cells), fill: "none", "stroke-linecap": this.board.corners.length === 4 && !this.board.across[1] ? "square" : "round" };
      const [width, height] = this.board.size;
      const mask = append(this.svg, "mask", { id: `rim-${index}`, maskUnits: "userSpaceOnUse", x: 0, y: 0, width, height });
      append(mask, "path", { d: this.board.area(cells), fill: "#fff" });
      append(mask, "path", { ...line, stroke: "#000", "stroke-width": 2 * inset });
      const group = append(this.svg, "g", { mask: `url(#rim-${index})` });
      const casing = [INK.range, INK.zone, BANDS[2]].includes(color) ? INK.dark : "#fff";
      for (const [stroke, depth, opacity] of [[color, 9, 0.14], [color, 6, 0.23], [color, 3, 1], [casing, 1, 0.85]]) {
        append(group, "path", { ...line, stroke, opacity, "stroke-width": 2 * (inset + depth) });
      }
    });
    for (const { cells, fill } of this.pips) {
      for (const [x, y] of cells.map((cell) => this.board.centre(cell))) append(this.svg, "circle", { cx: x + 10, cy: y + 12, r: 3, fill });
    }
    for (const { cells, text, fill, ink } of this.chips) {
      for (const [x, y] of cells.map((cell) => this.board.centre(cell))) {
        const width = 5 + 6 * text.length;
        append(this.svg, "rect", { x: x + 10 - width / 2, y: y - 17.5, width, height: 11, rx: 2, fill });
        append(this.svg, "text", { x: x + 10, y: y - 12, fill: ink, "font-size": 9.5 }, text);
      }
    }
    for (const cell of this.safe) {
      append(this.svg, "path", { d: "M10-18l6 6-6 6-6-6z", class: "safe", fill: INK.safe, stroke: "#fff", "stroke-width": 1.3, transform: `translate(${this.board.centre(cell)})` });
    }
    for (const [cell, text] of this.figures) {
      const [x, y] = this.board.centre(cell);
      append(this.svg, "text", { x, y, fill: INK.dark, stroke: "#fff", "font-size": Math.min(13, 50 / text.length) }, text);
    }
  }
}

/** `shape` is "tile", "disc", "diamond", "line", or "sign" for a disc with a character on it. */
function listKey(list, label, background, shape = "tile", sign = "") {
  const item = append(list, "li");
  append(item, "i", { class: shape }, sign).style.background = background;
  append(item, "span", {}, label);
}

const cellsWith = (codes, test) => [...codes].filter(([, code]) => test(code)).map(([cell]) => cell);

/** The channels of a colour `share` of the way from one "#rrggbb" to another. */
function blend(from, to, share) {
  const channel = (hex, at) => parseInt(hex.slice(at, at + 2), 16);
  return [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
}

function drawHeat(canvas, ends, label) {
  const dearest = Math.max(1, ...[...ends.values()].map((node) => node.cost));
  for (const [cell, { cost }] of ends) {
    const along = (cost / dearest) * (RAMP.length - 1);
    const stop = Math.min(Math.floor(along), RAMP.length - 2);
    canvas.frame([cell], `rgb(${blend(RAMP[stop], RAMP[stop + 1], along - stop)})`);
    canvas.figure(cell, brief(cost));
  }
  listKey(canvas.legend, `${label}: 0 to ${brief(dearest)}`, `linear-gradient(90deg, ${RAMP})`);
}

const struckGround = (page) => page.ground().filter((cell) => page.danger.has(cell));

/** From back to front. `draw` takes the canvas and the page; `needs` is what the choice must have. */
const OVERLAYS = {
  danger: {
    needs: "danger",
    draw(canvas, page) {
      const { danger, range } = page;
      const struck = struckGround(page);
      const peak = Math.max(0, ...struck.map((cell) => danger.get(cell)));
      for (let count = 1; count <= peak; count++) {
        const share = (count - 1) / (Math.max(peak, 3) - 1);
        const cells = struck.filter((cell) => danger.get(cell) === count);
        canvas.shade(cells, "#ff3d7f", 0.1 + 0.08 * share);
        canvas.chips.push({ cells, text: String(count), fill: `rgb(${blend(...DANGER, share)})`, ink: share < 0.55 ? INK.dark : "#fff" });
      }
      canvas.rim(struck, INK.danger, "", Boolean(range));
      if (peak) listKey(canvas.legend, `Enemies in reach: ${peak > 1 ? `1 to ${peak}` : 1}`, `linear-gradient(90deg, ${DANGER})`);
      canvas.safe = (range?.stops ?? []).filter((cell) => !danger.has(cell) && range.ends.get(cell).turn === 1);
      if (canvas.safe.length) listKey(canvas.legend, "Safe to stop", INK.safe, "diamond");
    },
  },
  danger_outline: {
    needs: "danger",
    draw: (canvas, page) => page.shows("danger") || canvas.rim(struckGround(page), INK.danger, "Enemies in reach", Boolean(page.range)),
  },
  attack: {
    needs: "fields",
    draw(canvas, page) {
      const { attack, ends } = page.range;
      const beyond = [...attack.keys()].filter((cell) => !page.shows("range") || ends.get(cell)?.turn !== 1);
      canvas.shade(beyond, INK.attack, 0.16);
      canvas.rim(beyond, INK.attack, "Can attack");
    },
  },
  range: {
    needs: "fields",
    draw(canvas, page) {
      const { ends, passOnly } = page.range;
      const cells = [...ends.keys()].filter((cell) => !page.choice.hideStart || ends.get(cell).from);
      const turns = Math.max(...cells.map((cell) => ends.get(cell).turn));
      // A large body covers a cell from several places, and the best of them counts.
      const lit = new Set();
      const newGround = (places) => [...page.covered(places)].filter((cell) => !lit.has(cell) && lit.add(cell));
      const byTurn = (places) => Array.from({ length: turns }, (_, index) => newGround(places.filter((cell) => ends.get(cell).turn === index + 1)));
      const stops = byTurn(cells.filter((cell) => !passOnly.has(cell)));
      const crossings = byTurn(cells.filter((cell) => passOnly.has(cell)));
      stops.forEach((band, index) => {
        const [whole, color] = [[...band, ...crossings[index]], BANDS[index % BANDS.length]];
        if (index > 0) canvas.pips.push({ cells: whole, fill: color });
        canvas.rim(whole, color, turns > 1 ? `Turn ${index + 1}` : "Can stop");
      });
      canvas.shade(crossings.flat(), "url(#dark-stripes)", 0.5, "Cross only", stripes(INK.dark));
      if (["field", "influence"].every((id) => !page.shows(id))) canvas.dusk.setAttribute("d", page.board.area(page.ground().filter((cell) => !lit.has(cell))));
      const halts = cells.filter((cell) => page.range.ended.has(cell) && !passOnly.has(cell));
      for (const [x, y] of halts.map((cell) => page.middle(cell))) {
        append(canvas.svg, "circle", { cx: x - 11, cy: y + 11, r: 4.5, fill: INK.halt, stroke: "#fff" });
        append(canvas.svg, "path", { d: `M${x - 13.5} ${y + 11}h5`, stroke: "#fff", "stroke-width": 1.5 });
      }
      if (halts.length) listKey(canvas.legend, "The move ends here", INK.halt, "disc");
    },
  },
  zone: {
    needs: "fields",
    draw(canvas, { data, fields }) {
      const zone = [...applyChanges(data.pool[fields.zone]).keys()];
      canvas.shade(zone, INK.zone, 0.18);
      canvas.rim(zone, INK.zone, "Zone of control", true);
    },
  },
  influence: {
    needs: "influence",
    draw(canvas, { data, choice }) {
      const { teams, colors, cells } = data.pool[choice.influence];
      const codes = applyChanges(cells);
      teams.forEach((team, index) => {
        const held = cellsWith(codes, (code) => code === index + 2);
        canvas.frame(held, colors[index], 0.7, 0.1);
        if (held.length) listKey(canvas.legend, `${team} first`, framed(colors[index]));
      });
      canvas.shade(cellsWith(codes, (code) => code === 1), "url(#white-stripes)", 0.9, "Contested", stripes("#fff"));
    },
  },
  field: { needs: "fields", draw: (canvas, { farthest }) => drawHeat(canvas, farthest.ends, "Cost with no limit") },
  costs: { needs: "fields", draw: (canvas, page) => page.shows("field") || drawHeat(canvas, page.range.ends, "Cost") },
  firing: {
    needs: "fields",
    draw(canvas, { fields }) {
      const struck = [...applyChanges(fields.firing).keys()];
      canvas.shade(struck, "url(#red-stripes)", 0.6, "Can attack from here", stripes(INK.attack));
      canvas.rim(struck, INK.attack, "", true);
    },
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
  names: { needs: "name" }, // They come ready drawn, in a layer over the units.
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
