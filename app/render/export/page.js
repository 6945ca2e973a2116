// Shows the fields that page_fields.cpp and page_data.cpp worked out. No movement rule lives here: every
// range, route, cost and reason is looked up.

const ALWAYS_SHOWN = ["route", "explain"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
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

/** The cells of a route's dearest steps or, if all are alike, the first that the move does not reach. */
function dearestSteps(route, range) {
  const prices = route.slice(1).map((node) => node.cost - (node.from.turn === node.turn ? node.from.cost : 0));
  const dearest = Math.max(...prices);
  const alike = prices.every((price) => price === dearest);
  const steps = alike ? route.filter((node) => !range.ends.has(node.cell)).slice(0, 1) : route.filter((_, index) => prices[index - 1] === dearest);
  return steps.map((node) => [node.cell]);
}

class Page {
  constructor(data) {
    this.data = data;
    this.board = new Board(data.board);
    this.look = data.drawings.artwork ? "artwork" : "plain";
    this.viewport = new Viewport(byId("window"), byId("map"), this.board.size);
    this.buildControls();
    this.listenToControls();
    this.listenToMap();
    this.readAddress();
  }

  /** The address names a scene or a unit, and whatever differs from how that opens. */
  writeAddress(isNewEntry = false) {
    const { board, choice, fields } = this;
    const address = new URLSearchParams({ [choice.isScene ? "scene" : "unit"]: choice.name });
    const stop = Number(byId("move").value);
    if (fields && stop !== fields.usual) address.set("move", fields.stops[stop].move === null ? "inf" : points(fields.stops[stop].move));
    if (this.pinned !== this.usualTarget()) address.set("cell", this.pinned === null ? "none" : board.place(this.pinned));
    if (String([...this.overlays].sort()) !== String([...choice.overlays].sort())) address.set("show", [...this.overlays]);
    if (this.comparison !== this.usualComparison()) address.set("compare", this.comparison);
    const hash = `#${String(address).replaceAll("%2C", ",")}`;
    try {
      history[isNewEntry && hash !== location.hash ? "pushState" : "replaceState"](null, "", hash);
    } catch {
      // A page inside a document's frame may have no address of its own.
    }
  }

  readAddress() {
    const { board, data } = this;
    const address = new URLSearchParams(location.hash.slice(1));
    const name = address.get("scene") ?? address.get("unit");
    const position = data.choices.findIndex((choice) => choice.name === name && choice.isScene === address.has("scene"));
    this.choose(position < 0 ? data.first : position);
    const { choice, fields } = this;
    this.overlays = new Set(address.get("show")?.split(",") ?? choice.overlays);
    if (address.has("cell")) {
      const place = /^(-?\d+),(-?\d+)$/.exec(address.get("cell"));
      this.target = this.pinned = place && board.cellAt(place.slice(1).map(Number));
    }
    if (fields && address.has("move")) {
      const wanted = address.get("move") === "inf" ? Infinity : Math.round(address.get("move") * TICKS);
      const stop = fields.stops.findIndex(({ move }) => (move ?? Infinity) >= wanted);
      byId("move").value = stop < 0 ? fields.usual : stop;
    }
    this.compare(fields && ["before", "after", "changes"].includes(address.get("compare")) ? address.get("compare") : this.usualComparison());
    if (name !== null && position < 0) byId("absent").append(` This page has no “${name}”.`);
  }

  /** The mover's start, body and key, and the names on the map: those of "before" while that shows. */
  get side() {
    const side = this.comparison === "before" ? this.choice.before : this.choice;
    return { ...side, ...this.data.pool[side.names] };
  }

  /** Of "before", only the range itself is kept. */
  offers(id) {
    return this.choice[OVERLAYS[id].needs] !== undefined && (this.comparison !== "before" || ["range", "costs", "arrows", "names"].includes(id));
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
        this.writeAddress();
      };
    }
  }

  listenToControls() {
    const count = this.data.choices.length;
    const compare = (comparison) => {
      this.compare(comparison);
      this.writeAddress();
    };
    byId("choice").onchange = (event) => this.goTo(Number(event.target.value));
    byId("previous").onclick = () => this.goTo((this.position + count - 1) % count);
    byId("next").onclick = () => this.goTo((this.position + 1) % count);
    byId("move").oninput = () => compare(this.comparison === "before" ? "after" : this.comparison);
    for (const button of byId("compare").children) button.onclick = () => compare(button.value);
    byId("artwork").hidden = !this.data.drawings.artwork;
    byId("artwork").onclick = () => {
      this.look = this.look === "plain" ? "artwork" : "plain";
      this.compare(this.comparison);
    };
    document.onkeydown = (event) => {
      const { key, target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || target === byId("choice")) return;
      if (key.toLowerCase() === "a" && !byId("artwork").hidden) byId("artwork").click();
      const turner = target !== byId("move") && { ArrowLeft: "previous", PageUp: "previous", ArrowRight: "next", PageDown: "next" }[key];
      if (!turner) return;
      event.preventDefault();
      byId(turner).click();
    };
    byId("zoom-in").onclick = () => this.viewport.zoomBy(1.5);
    byId("zoom-out").onclick = () => this.viewport.zoomBy(1 / 1.5);
    window.onhashchange = () => this.readAddress();
    new ResizeObserver(() => this.frame()).observe(byId("window").parentElement);
  }

  listenToMap() {
    const map = byId("map");
    const cellUnder = (event) => this.board.nearest(...this.viewport.placeUnder(event));
    map.onpointermove = (event) => event.pointerType === "touch" || this.inspect(cellUnder(event));
    map.onpointerleave = (event) => event.pointerType === "touch" || this.inspect(this.pinned);
    map.onclick = (event) => {
      const cell = cellUnder(event);
      // Only a reader who came to the map by the keyboard wants the arrow keys for its cells.
      map.blur();
      // A mouse has hovered before it clicks; a finger asks with one tap and chooses with a second.
      if (this.viewport.dragged || (cell === this.target && this.chooseUnit())) return;
      this.pin(cell === this.pinned ? null : cell);
      this.inspect(cell);
    };
    map.onkeydown = (event) => {
      const step = !event.altKey && !event.metaKey && ARROWS[event.key];
      if (event.key === "Enter") this.chooseUnit();
      if (event.key === "Escape") map.blur();
      if (!step) return;
      event.preventDefault();
      const [x, y] = this.target === null ? this.side.start ?? this.board.origin : this.board.place(this.target);
      const cell = this.board.cellAt([x + step[0], y + step[1]]) ?? this.board.cellAt([x, y]);
      this.pin(cell);
      this.inspect(cell);
      this.viewport.reveal(this.board.centre(cell), 40);
    };
  }

  /** The readout returns to the pinned cell when the pointer leaves the map. */
  pin(cell) {
    this.pinned = cell;
    this.writeAddress();
  }

  /** A choice that compares two things has a title for each, and opens on their difference. */
  usualComparison() {
    return this.choice.title ? "changes" : "after";
  }

  usualTarget() {
    return this.choice.target ? this.board.cellAt(this.choice.target) : null;
  }

  unitsOn(cell) {
    return this.side.units.filter((unit) => unit.cells.some((part) => this.board.cellAt(part) === cell));
  }

  /** The cells that have a terrain. Void is the last of the names. */
  ground() {
    const { names, cells } = this.side.terrains;
    return [...cells.keys()].filter((cell) => cells[cell] < names.length - 1);
  }

  covered(places) {
    return this.board.covered(places, this.data.pool[this.side.parts]);
  }

  /** The middle of the mover's body when it stands on this place. */
  middle(place) {
    const centres = [...this.covered([place])].map((cell) => this.board.centre(cell));
    return [0, 1].map((axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length);
  }

  /** False if the target holds no other unit. The mover itself stays under its scene's rules. */
  chooseUnit() {
    const ids = this.unitsOn(this.target).map((unit) => unit.id).filter((id) => id !== this.choice.unit);
    const position = this.data.choices.findIndex((choice) => !choice.isScene && ids.includes(choice.unit));
    if (position >= 0) this.goTo(position, true);
    return position >= 0;
  }

  goTo(position, keepFrame = false) {
    this.choose(position, keepFrame);
    this.writeAddress(true);
  }

  choose(position, keepFrame = false) {
    const { data } = this;
    const choice = data.choices[position];
    if (!this.choice || choice.isScene) this.overlays = new Set(choice.overlays);
    else this.overlays.add("range");
    Object.assign(this, { position, choice, fields: data.pool[choice.fields], danger: applyChanges(data.pool[choice.danger]) });
    this.farthest = this.fields && rangeAt(this.fields, this.fields.stops.length - 1);
    this.closed = applyChanges(this.fields?.closed);
    this.target = this.pinned = this.usualTarget();
    byId("choice").value = position;
    const peers = data.choices.filter((other) => other.isScene === choice.isScene);
    byId("chosen").textContent = choice.name;
    byId("position").textContent = `${choice.isScene ? "Scene" : "Unit"} ${peers.indexOf(choice) + 1} of ${peers.length}`;
    byId("caption").textContent = choice.isScene ? choice.caption : data.caption;
    byId("mover").hidden = !this.fields;
    if (this.fields) Object.assign(byId("move"), { max: this.fields.stops.length - 1, value: this.fields.usual });
    byId("notes").replaceChildren();
    for (const note of choice.notes) append(byId("notes"), "li", {}, note.text);
    if (!keepFrame) this.frame();
    byId("compare").querySelector("[value=before]").textContent = choice.before?.title ?? "Before";
    byId("compare").querySelector("[value=after]").textContent = choice.title ?? "After";
    this.compare(this.usualComparison());
  }

  /** Fits the choice's frame, or else the whole map. */
  frame() {
    const { board, viewport } = this;
    if (!this.choice.frame) return viewport.zoomTo(0, [0, 0]);
    const [[left, top], [right, bottom]] = this.choice.frame;
    const corners = [[left, top], [right, top], [right, bottom], [left, bottom]].map((place) => board.centre(board.cellAt(place)));
    const ends = [Math.min, Math.max].map((pick) => [0, 1].map((axis) => pick(...corners.map((corner) => corner[axis]))));
    const size = [0, 1].map((axis) => ends[1][axis] - ends[0][axis] + 1.5 * (Math.abs(board.across[axis]) + Math.abs(board.down[axis])));
    viewport.zoomTo(viewport.scaleToFit(size), [0, 1].map((axis) => (ends[0][axis] + ends[1][axis]) / 2));
  }

  compare(comparison) {
    const { data, fields } = this;
    const before = comparison === "before";
    this.comparison = comparison;
    this.range = fields && (before ? rangeAt(data.pool[this.choice.before.fields], 0) : rangeAt(fields, Number(byId("move").value)));
    const own = before ? { transitions: null, meetings: null } : { transitions: this.choice.transitions, meetings: this.choice.meetings };
    for (const [id, entry] of Object.entries({ ...this.side.drawings[this.look], ...own })) {
      if (byId(id).dataset.entry === String(entry)) continue;
      byId(id).dataset.entry = entry;
      byId(id).replaceChildren(data.pool[entry] ? new DOMParser().parseFromString(data.pool[entry], "image/svg+xml").documentElement : "");
    }
    byId("key").replaceChildren();
    for (const { label, color, shape } of data.pool[this.side.key]) listKey(byId("key"), label, color, shape);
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
    for (const [id, overlay] of Object.entries(OVERLAYS)) if (this.shows(id)) overlay.draw?.(canvas, this);
    byId("names").style.display = this.shows("names") ? "inline" : "none";
    if (this.comparison === "changes") {
      SHIFTS.forEach(([name, color, sign], index) => {
        const cells = cellsWith(this.range.shift, (code) => code === index + 1);
        canvas.frame(cells, color);
        cells.forEach((cell) => canvas.figure(cell, sign));
        listKey(canvas.legend, `${cells.length} ${name}`, framed(color));
      });
    }
    if (this.range && this.comparison !== "before") listKey(canvas.legend, "What keeps it from a cell", INK.bad, "sign", "!");
    canvas.finish();
    this.listAbsent();
    this.inspect(this.target);
  }

  listAbsent() {
    const wanted = this.data.overlays.filter(({ id }) => this.overlays.has(id) && !ALWAYS_SHOWN.includes(id));
    const sentence = (opening, overlays) => (overlays.length ? `${opening}: ${overlays.map(({ label }) => label).join(", ")}.` : "");
    byId("absent").textContent = [
      this.choice.leftOut,
      sentence("Only the editor and its pictures show", wanted.filter(({ id }) => !(id in OVERLAYS))),
      sentence("Not shown for Before", wanted.filter(({ id }) => id in OVERLAYS && this.comparison === "before" && !this.offers(id))),
    ].join(" ").trim();
  }

  /** Its `text`, and the `marks` on what keeps the mover from the cell. */
  reasonFor(cell, route) {
    const { board, data, fields, range } = this;
    const end = range.ends.get(cell);
    if (end && !range.passOnly.has(cell)) {
      const reached = !end.from ? "The move starts here." : end.turn > 1 ? `Reachable in turn ${end.turn}.` : "Reachable.";
      return { text: range.ended.has(cell) ? `${reached} The move ends here.` : reached };
    }
    if (this.comparison === "before") return { text: end ? "Could be crossed, but not stopped on." : "Was out of range." };
    const worded = ({ text, marks }) => ({
      text: `${text[0].toUpperCase()}${text.slice(1)}.`,
      marks: marks.length ? marks.map((mark) => mark.map((place) => board.cellAt(place))) : [[cell]],
    });
    const blame = data.pool[data.pool[fields.why][cell] - 1];
    if (blame) return worded(blame);
    const needed = this.farthest.ends.get(cell).cost + data.pool[fields.extra][cell];
    const shortBy = needed - range.move;
    const turns = fields.turns > 1 ? ` to get here in ${fields.turns} turns` : "";
    const text = `${points(shortBy)} ${shortBy === TICKS ? "point" : "points"} short: it takes a move of ${points(needed)}${turns}`;
    const closed = data.pool[this.closed.get(cell) - 1];
    return closed?.needs <= range.move ? worded({ ...closed, text: `${closed.text}; ${text}` }) : { text: `${text}.`, marks: dearestSteps(route, range) };
  }

  inspect(cell) {
    const { board, range } = this;
    const { terrains } = this.side;
    this.target = cell;
    const end = range?.ends.get(cell);
    const route = routeTo(end ?? (this.comparison === "before" ? null : this.farthest?.ends.get(cell)));
    const reason = range && cell !== null ? this.reasonFor(cell, route) : {};
    this.drawRoute(route, !end ? "ghost" : range.passOnly.has(cell) ? "passing" : "stopping");
    drawCulprits(byId("labels"), board, reason.marks ?? []);
    const names = cell === null ? [] : [board.place(cell), terrains.names[terrains.cells[cell]], ...this.unitsOn(cell).map((unit) => `${unit.id} (${unit.profile}${unit.hidden ? ", hidden" : ""})`)];
    const threat = (this.shows("danger") || this.shows("danger_outline")) && this.danger.get(cell);
    byId("place").textContent = names.join(" · ");
    byId("cost").textContent = end ? `Cost ${points(end.cost)}` : "";
    byId("reason").textContent =
      cell === null ? "Point at a cell for its route and cost; click or tap to keep it. Click a unit, or tap it twice, to choose it."
        : [reason.text, threat && `${counted(threat, "unit")} can strike here.`].filter(Boolean).join(" ");
    byId("steps").textContent = end ? route.map((node) => board.place(node.cell)).join(" → ") : "";
  }

  drawRoute(route, kind) {
    const { board, choice, side } = this;
    const [under, over] = [byId("route"), byId("labels")];
    under.replaceChildren();
    over.replaceChildren();
    if (this.target !== null) {
      const body = route.length ? this.covered([this.target]) : [this.target];
      append(under, "path", { d: board.rim(body), fill: "none", stroke: INK.dark, "stroke-width": 2 });
    }
    if (side.start) {
      const [cx, cy] = this.middle(board.cellAt(side.start));
      const across = Math.sqrt(this.data.pool[side.parts][0].length);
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
