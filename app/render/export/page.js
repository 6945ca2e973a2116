"use strict";
// Shows the fields that page_fields.cpp and page.cpp worked out. No movement rule lives here: every
// range, route, cost and reason is looked up. A cell is its row-by-row position on the board.

const TICKS = 10000;
const INK = { dark: "#141925", range: "#2b6dff", route: "#ffd24a", attack: "#f0503c", zone: "#ff9f1c", good: "#19c39a", halt: "#9c1f2e" };
const BANDS = [INK.range, "#b24bf0", "#ff9b2e", "#00b8c4", "#e0356f"];
const RAMP = ["#fbf09b", "#fdbf5c", "#f2804f", "#cb4a70", "#86308c", "#3b1f72"];
const SHIFTS = [["gained", "#00a88a", "+"], ["lost", "#e8491d", "×"], ["cheaper", "#9ff0e0", "↓"], ["dearer", "#ffc98a", "↑"]];
const STRIPES = "repeating-linear-gradient(135deg, #123a8c 0 2px, #b9c8dc 2px 5px)";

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

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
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

/** The range at one of the slider's stops: each cell's last route node, and the layers beside it. */
function rangeAt(fields, stop) {
  const nodes = [{ cell: 0, cost: 0, turn: 0 }];
  const { parent, cell, cost, turn } = fields.nodes;
  parent.forEach((back, index) => {
    const from = nodes[nodes.length - back];
    nodes.push({ from: from === nodes[0] ? null : from, cell: from.cell + cell[index], cost: from.cost + cost[index], turn: from.turn + turn[index] });
  });
  const range = { move: fields.stops[stop].move, ends: new Map(), attack: new Map(), shift: new Map(), ended: new Map(), passOnly: applyChanges(fields.passOnly) };
  for (const layer of fields.stops.slice(0, stop + 1)) {
    let node = 0;
    for (const gap of layer.ends) range.ends.set(nodes[(node += gap)].cell, nodes[node]);
    applyChanges(layer.attack, range.attack);
    applyChanges(layer.shift, range.shift);
    applyChanges(layer.ended, range.ended);
  }
  range.stops = [...range.ends.keys()].filter((end) => !range.passOnly.has(end));
  return range;
}

function routeTo(node) {
  const route = [];
  for (; node; node = node.from) route.unshift(node);
  return route;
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
    Object.assign(this, { board, svg, legend, figures: new Map() });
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
    for (const [cell, { text, fill }] of this.figures) {
      const [x, y] = this.board.centre(cell);
      append(this.svg, "text", { x, y, fill, stroke: fill === INK.dark ? "#fff" : INK.dark, "font-size": Math.min(13, 54 / text.length) }, text);
    }
  }
}

function listKey(list, label, background, round = false) {
  const item = append(list, "li");
  Object.assign(append(item, "i").style, { background }, round && { borderRadius: "50%" });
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
      canvas.fill(cellsWith(codes, (code) => code === 1), "url(#dark-stripes)", 0.6, "Contested", STRIPES);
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
      canvas.fill(safe, INK.good, 0.9, "Safe to stop");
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
      canvas.fill(newGround(cells.filter((cell) => passOnly.has(cell))), "url(#dark-stripes)", 0.7, "Cross only", STRIPES);
      const halts = cells.filter((cell) => page.range.ended.has(cell) && !passOnly.has(cell));
      for (const [x, y] of halts.map((cell) => page.middle(cell))) {
        append(canvas.svg, "circle", { cx: x - 11, cy: y + 11, r: 4.5, fill: INK.halt, stroke: "#fff" });
        append(canvas.svg, "path", { d: `M${x - 13.5} ${y + 11}h5`, stroke: "#fff", "stroke-width": 1.5 });
      }
      if (halts.length) listKey(canvas.legend, "The move ends here", INK.halt, true);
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
    draw: (canvas, { fields }) => canvas.fill(applyChanges(fields.firing).keys(), "url(#red-stripes)", 0.8, "Can attack from here", INK.attack),
  },
  arrows: {
    needs: "fields",
    draw(canvas, page) {
      for (const node of (page.shows("field") ? page.farthest : page.range).ends.values()) {
        if (!node.from) continue;
        const transform = aimed(page.board.centre(node.cell), page.board.centre(node.from.cell));
        append(canvas.svg, "path", { d: "M12-.9h8v-3l7 3.9-7 3.9v-3h-8z", class: "arrow", stroke: "#fff", fill: INK.dark, opacity: 0.8, transform });
      }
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

class Page {
  constructor(data) {
    this.data = data;
    this.board = new Board(data.board);
    this.look = data.drawings.artwork ? "artwork" : "plain";
    this.buildControls();
    this.listen();
    this.choose(data.first);
  }

  /** Of "before", only the range itself is kept. */
  offers(id) {
    return this.choice[OVERLAYS[id].needs] !== undefined && (this.comparison !== "before" || ["range", "costs", "arrows"].includes(id));
  }

  shows(id) {
    return this.overlays.has(id) && this.offers(id);
  }

  buildControls() {
    const { data, board } = this;
    byId("name").textContent = data.name || "Rangelab";
    document.body.style.setProperty("--shape", board.size.join("/"));
    for (const svg of byId("map").children) svg.setAttribute("viewBox", `0 0 ${board.size.join(" ")}`);
    for (const [label, isScene] of [["Scenes", true], ["Units", false]]) {
      const group = append(byId("choice"), "optgroup", { label });
      data.choices.forEach((choice, value) => choice.isScene === isScene && append(group, "option", { value }, choice.name));
      if (!group.children.length) group.remove();
    }
    for (const { id, label, help } of data.overlays.filter((overlay) => overlay.id in OVERLAYS)) {
      append(byId("switches"), "button", { value: id, title: help }, label).onclick = () => {
        if (!this.overlays.delete(id)) this.overlays.add(id);
        this.redraw();
      };
    }
  }

  listen() {
    const map = byId("map");
    const count = this.data.choices.length;
    byId("choice").onchange = (event) => this.choose(Number(event.target.value));
    byId("previous").onclick = () => this.choose((this.position + count - 1) % count);
    byId("next").onclick = () => this.choose((this.position + 1) % count);
    byId("move").oninput = () => this.compare(this.comparison === "before" ? "after" : this.comparison);
    for (const button of byId("compare").children) button.onclick = () => this.compare(button.value);
    byId("artwork").hidden = !this.data.drawings.artwork;
    byId("artwork").onclick = () => {
      this.look = this.look === "plain" ? "artwork" : "plain";
      this.compare(this.comparison);
    };
    document.onkeydown = ({ key, ctrlKey, metaKey, altKey, target }) => {
      const isTaken = ctrlKey || metaKey || altKey || target === byId("choice");
      if (key.toLowerCase() === "a" && !isTaken && !byId("artwork").hidden) byId("artwork").click();
    };
    byId("zoom-in").onclick = () => this.zoomTo(this.scale * 1.5);
    byId("zoom-out").onclick = () => this.zoomTo(this.scale / 1.5);
    new ResizeObserver(() => this.frame()).observe(byId("window").parentElement);

    const cellUnder = (event) => {
      const box = map.getBoundingClientRect();
      return this.board.nearest((event.clientX - box.left) / this.scale, (event.clientY - box.top) / this.scale);
    };
    map.onpointermove = (event) => event.pointerType === "touch" || this.inspect(cellUnder(event));
    map.onpointerleave = (event) => event.pointerType === "touch" || this.inspect(this.usualTarget());
    // A mouse has hovered before it clicks; a finger asks with one tap and chooses with a second.
    map.onclick = (event) => (cellUnder(event) === this.target ? this.chooseUnit() : this.inspect(cellUnder(event)));
    map.onkeydown = (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (event.key === "Enter") this.chooseUnit();
      if (!step) return;
      event.preventDefault();
      const [x, y] = this.target === null ? this.choice.start ?? this.board.origin : this.board.place(this.target);
      this.inspect(this.board.cellAt([x + step[0], y + step[1]]) ?? this.target);
    };
  }

  usualTarget() {
    return this.choice.target ? this.board.cellAt(this.choice.target) : null;
  }

  unitsOn(cell) {
    return this.data.units.filter((unit) => unit.cells.some((part) => this.board.cellAt(part) === cell));
  }

  covered(places) {
    return this.board.covered(places, this.data.pool[this.choice.parts]);
  }

  /** The middle of the mover's body when it stands on this place. */
  middle(place) {
    const centres = [...this.covered([place])].map((cell) => this.board.centre(cell));
    return [0, 1].map((axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length);
  }

  chooseUnit() {
    const ids = this.unitsOn(this.target).map((unit) => unit.id);
    const position = this.data.choices.findIndex((choice) => !choice.isScene && ids.includes(choice.unit));
    if (position >= 0) this.choose(position, true);
  }

  choose(position, keepFrame = false) {
    const { data } = this;
    const choice = data.choices[position];
    if (!this.choice || choice.isScene) this.overlays = new Set(choice.overlays);
    else this.overlays.add("range");
    Object.assign(this, { position, choice, fields: data.pool[choice.fields], danger: applyChanges(data.pool[choice.danger]) });
    this.farthest = this.fields && rangeAt(this.fields, this.fields.stops.length - 1);
    this.target = this.usualTarget();
    byId("choice").value = position;
    byId("caption").textContent = choice.isScene ? choice.caption : data.caption;
    byId("mover").hidden = !this.fields;
    if (this.fields) Object.assign(byId("move"), { max: this.fields.stops.length - 1, value: this.fields.usual });
    byId("notes").replaceChildren();
    for (const note of choice.notes) append(byId("notes"), "li", {}, note.text);
    byId("key").replaceChildren();
    for (const { label, color, round } of data.pool[choice.key]) listKey(byId("key"), label, color, round);
    if (!keepFrame) this.frame();
    this.compare("after");
  }

  /** Fits the choice's frame, or else the whole map. */
  frame() {
    const { board } = this;
    if (!this.choice.frame) return this.zoomTo(0);
    const [[left, top], [right, bottom]] = this.choice.frame;
    const corners = [[left, top], [right, top], [right, bottom], [left, bottom]].map((place) => board.centre(board.cellAt(place)));
    const ends = [Math.min, Math.max].map((pick) => [0, 1].map((axis) => pick(...corners.map((corner) => corner[axis]))));
    const size = [0, 1].map((axis) => ends[1][axis] - ends[0][axis] + 1.5 * (Math.abs(board.across[axis]) + Math.abs(board.down[axis])));
    this.zoomTo(this.scaleToFit(size), [0, 1].map((axis) => (ends[0][axis] + ends[1][axis]) / 2));
  }

  scaleToFit([width, height]) {
    const room = byId("window").getBoundingClientRect();
    const margin = room.width > 600 ? 40 : 4;
    return Math.min((room.width - margin) / width, (room.height - margin) / height, 2.5);
  }

  zoomTo(scale, centre) {
    const view = byId("window");
    const [room, box] = [view.getBoundingClientRect(), byId("map").getBoundingClientRect()];
    centre ??= [(room.left + room.width / 2 - box.left) / this.scale, (room.top + room.height / 2 - box.top) / this.scale];
    this.scale = Math.min(Math.max(scale, this.scaleToFit(this.board.size)), 3);
    Object.assign(byId("map").style, { width: `${this.board.size[0] * this.scale}px`, height: `${this.board.size[1] * this.scale}px` });
    view.scrollTo(centre[0] * this.scale - view.clientWidth / 2, centre[1] * this.scale - view.clientHeight / 2);
  }

  compare(comparison) {
    const { data, fields } = this;
    const before = comparison === "before";
    this.comparison = comparison;
    this.range = fields && (before ? rangeAt(data.pool[this.choice.before], 0) : rangeAt(fields, Number(byId("move").value)));
    const own = before ? { transitions: null, meetings: null } : { transitions: this.choice.transitions, meetings: this.choice.meetings };
    for (const [id, entry] of Object.entries({ ...(before ? data.oldDrawings : data.drawings)[this.look], ...own })) {
      if (byId(id).dataset.entry === String(entry)) continue;
      byId(id).dataset.entry = entry;
      byId(id).replaceChildren(data.pool[entry] ? new DOMParser().parseFromString(data.pool[entry], "image/svg+xml").documentElement : "");
    }
    for (const button of byId("compare").children) button.setAttribute("aria-pressed", button.value === comparison);
    byId("artwork").setAttribute("aria-pressed", this.look === "artwork");
    byId("map").className = this.look;
    if (this.range) {
      byId("move-value").textContent = points(this.range.move);
      byId("move").setAttribute("aria-valuetext", points(this.range.move));
      byId("count").textContent = `${counted(this.range.stops.length, "cell")} to stop on`;
    }
    this.redraw();
  }

  redraw() {
    const canvas = new Canvas(this.board, byId("overlays"), byId("legend"));
    for (const button of byId("switches").children) {
      button.hidden = !this.offers(button.value);
      button.setAttribute("aria-pressed", this.overlays.has(button.value));
    }
    for (const [id, overlay] of Object.entries(OVERLAYS)) if (this.shows(id)) overlay.draw(canvas, this);
    if (this.comparison === "changes") {
      SHIFTS.forEach(([name, color, sign], index) => {
        const cells = cellsWith(this.range.shift, (code) => code === index + 1);
        canvas.fill(cells, color, 0.78);
        cells.forEach((cell) => canvas.figure(cell, sign));
        listKey(canvas.legend, `${cells.length} ${name}`, color);
      });
    }
    canvas.finish();
    this.inspect(this.target);
  }

  reasonFor(cell) {
    const { data, fields, range } = this;
    const end = range.ends.get(cell);
    if (end && !range.passOnly.has(cell)) {
      const reached = !end.from ? "The move starts here." : end.turn > 1 ? `Reachable in turn ${end.turn}.` : "Reachable.";
      return range.ended.has(cell) ? `${reached} The move ends here.` : reached;
    }
    if (this.comparison === "before") return end ? "Could be crossed, but not stopped on." : "Was out of range.";
    const sentence = data.pool[data.pool[fields.why][cell] - 1];
    if (sentence) return `${sentence[0].toUpperCase()}${sentence.slice(1)}.`;
    const needed = (this.farthest.ends.get(cell)?.cost ?? 0) + data.pool[fields.extra][cell];
    const shortBy = needed - range.move;
    return `${points(shortBy)} ${shortBy === TICKS ? "point" : "points"} short: it takes a move of ${points(needed)}.`;
  }

  inspect(cell) {
    const { board, data, range } = this;
    this.target = cell;
    const end = range?.ends.get(cell);
    const route = routeTo(end ?? (this.comparison === "before" ? null : this.farthest?.ends.get(cell)));
    this.drawRoute(route, !end ? "ghost" : range.passOnly.has(cell) ? "passing" : "stopping");
    const names = cell === null ? [] : [board.place(cell), data.terrains.names[data.terrains.cells[cell]], ...this.unitsOn(cell).map((unit) => `${unit.id} (${unit.profile}${unit.hidden ? ", hidden" : ""})`)];
    const threat = this.shows("danger") && this.danger.get(cell);
    byId("place").textContent = names.join(" · ");
    byId("cost").textContent = end ? `Cost ${points(end.cost)}` : "";
    byId("reason").textContent =
      cell === null ? "Point at a cell, or tap it, for its route and cost. Click a unit, or tap it twice, to choose it."
        : [range && this.reasonFor(cell), threat && `${counted(threat, "unit")} can strike here.`].filter(Boolean).join(" ");
    byId("steps").textContent = end ? route.map((node) => board.place(node.cell)).join(" → ") : "";
  }

  drawRoute(route, kind) {
    const { board, choice } = this;
    const [under, over] = [byId("route"), byId("labels")];
    under.replaceChildren();
    over.replaceChildren();
    if (this.target !== null) {
      const body = route.length ? this.covered([this.target]) : [this.target];
      append(under, "path", { d: board.rim(body), fill: "none", stroke: INK.dark, "stroke-width": 2 });
    }
    if (choice.start) {
      const [cx, cy] = this.middle(board.cellAt(choice.start));
      const across = Math.sqrt(this.data.pool[choice.parts][0].length);
      append(under, "circle", { cx, cy, r: choice.unit ? 17.5 * across : 12, fill: INK.route, stroke: INK.dark, "stroke-width": 1.5 });
    }
    if (route.length > 1) {
      const line = route.map((node) => this.middle(node.cell));
      const color = kind === "stopping" ? INK.route : "#fff";
      const dots = kind === "ghost" ? { "stroke-dasharray": "0 10" } : {};
      for (const [stroke, rim] of [[INK.dark, 3], [color, 0]]) {
        append(under, "path", { d: `M${line.join("L")}`, fill: "none", stroke, "stroke-width": (kind === "ghost" ? 4.5 : 6.5) + rim, ...dots });
        append(under, "path", { d: "M7-8.5v17L-7 0z", fill: stroke, stroke, "stroke-width": 1 + rim, transform: aimed(line.at(-1), line.at(-2)) });
      }
      for (let index = 1; kind !== "ghost" && index < route.length - 1; index++) {
        const { cell, cost, turn } = route[index];
        const [x, y] = line[index];
        const at = this.unitsOn(cell).length ? [x + 11, y - 12] : [x, y];
        if (route[index + 1].turn > turn) drawPill(over, at, `T${turn}`, 10, "#fff", INK.dark);
        else drawPill(over, at, brief(cost), 8.5, INK.dark, "#fff");
      }
      const [x, y] = line.at(-1);
      if (kind !== "ghost") drawPill(over, [x, y + (line.at(-2)[1] < y - 15 ? 22 : -22)], brief(route.at(-1).cost), 12, color, INK.dark);
    }
    choice.notes.forEach((note, index) => {
      const cell = board.cellAt(note.at);
      if (cell !== null) drawPill(over, board.centre(cell).map((value) => value - 13), String(index + 1), 13, "#fffbea", INK.dark);
    });
  }
}

unpack(byId("data").textContent).then((data) => new Page(data));
