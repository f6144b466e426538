// Aiming, by mouse, finger and keys. One rule serves them all: nothing is placed but the piece that is shown.

function addButton(parent, label, action, ...children) {
  const button = parent.appendChild(make("button", { type: "button", title: label, onclick: action }, ...children));
  button.setAttribute("aria-label", label);
  return button;
}

class Hand {
  constructor(table) {
    this.table = table;
    this.rules = table.rules;
    this.board = table.board;
    this.way = 0; // the orientation that was chosen
    this.cursor = -1;
    this.addWays();
    this.listenToPointer();
    this.listenToKeys();
    byId("place").onclick = () => this.place();
    byId("next").onclick = () => this.step(1);
  }

  addWays() {
    const { orientations } = this.rules, side = Math.max(...orientations.flatMap(extentOf));
    if (orientations.length === 1) return;
    orientations.forEach((shape, way) => {
      const [width, height] = extentOf(shape), button = addButton(byId("ways"), `Shape ${way + 1}: ${this.table.data.ways[way]}`, () => this.turn(way));
      const box = `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`;
      drawPiece(draw(button, "svg", { viewBox: box, "aria-hidden": true }), shape, { x: 0, y: 0 }, "you");
      button.append(way + 1);
    });
  }

  // offer gives the hand the legal poses of a new position. It then aims at nothing until it is moved.
  offer(poses) {
    const fitting = new Set(poses.map((pose) => pose.way));
    this.poses = poses;
    this.keyed = undefined;
    if (poses.length > 0 && !fitting.has(this.way)) this.way = poses[0].way;
    [...byId("ways").children].forEach((button, way) => button.setAttribute("aria-disabled", !fitting.has(way)));
    byId("next").setAttribute("aria-disabled", poses.length === 0);
    this.show(this.cursor, undefined);
  }

  // show aims at a pose, or else says why not. The orientation that is marked is always that of the aimed piece.
  show(cursor, pose, whyNot = "") {
    const { data, story } = this.table, expected = pose && data.rule === "map" ? this.rules.placements[data.map[pose.move]] : undefined;
    this.cursor = cursor;
    this.aimed = pose;
    this.marker = this.board.showAim(cursor, pose, expected);
    byId("place").setAttribute("aria-disabled", !pose);
    [...byId("ways").children].forEach((button, way) => button.setAttribute("aria-pressed", way === (pose?.way ?? this.way)));
    byId("aim").textContent = pose ? `Aiming at ${story.name(pose)}.${expected ? " The faint piece is the reply." : ""}` : whyNot;
  }

  // nearest sorts poses by how far they are from a cell, or under gravity from its column.
  nearest(poses, cell) {
    const { rules } = this, [x, y] = rules.point(cell);
    const distance = (pose) => {
      const [gx, gy] = rules.point(this.board.grip(pose));
      return (gx - x) ** 2 + (rules.gravity ? 0 : (gy - y) ** 2);
    };
    return poses.sort((a, b) => distance(a) - distance(b));
  }

  // posesAt lists the legal poses that cover a cell, or under gravity its column.
  posesAt(cursor) {
    const { gravity, width } = this.rules, covers = (cell) => (gravity ? cell % width === cursor % width : cell === cursor);
    return this.nearest(this.poses.filter((pose) => pose.cells.some(covers)), cursor);
  }

  // poseAt returns the piece as it was chosen to lie, or any way that fits if that one does not.
  poseAt(cell) {
    const poses = this.posesAt(cell);
    return poses.find((pose) => pose.way === this.way) ?? poses[0];
  }

  // aimAt aims at a cell. A mouse that only passes over a taken cell is told nothing.
  aimAt(cell, passing) {
    const name = this.table.story.cellName(cell), free = this.table.at.free[cell];
    const whyNot = free ? `No move covers ${name}.` : passing ? "" : `${name} is not free.`;
    this.show(cell, this.poseAt(cell), this.poses.length > 0 ? whyNot : "");
  }

  hold(pose) {
    this.way = pose.way;
    this.show(this.board.grip(pose), pose);
  }

  // turn chooses an orientation. If it does not fit under the cursor, the aim goes to the nearest place where it does.
  turn(way) {
    const poses = this.poses.filter((pose) => pose.way === way);
    if (poses.length === 0) return;
    this.way = way;
    if (this.cursor < 0) this.show(-1, undefined);
    else if (this.poseAt(this.cursor)?.way === way) this.aimAt(this.cursor);
    else this.hold(this.nearest(poses, this.cursor)[0]);
    if (this.marker) this.board.pan([this.marker]);
  }

  // turnOn goes to the next orientation that fits under the cursor or, if none does, anywhere.
  turnOn() {
    const count = this.rules.orientations.length, now = this.aimed?.way ?? this.way;
    const here = this.cursor < 0 ? [] : this.posesAt(this.cursor), fitting = here.length > 0 ? here : this.poses;
    const later = Array.from({ length: count }, (_, i) => (now + 1 + i) % count);
    this.turn(later.find((way) => fitting.some((pose) => pose.way === way)));
  }

  step(by) {
    const moves = [...new Set(this.poses.map((pose) => pose.move))];
    if (moves.length === 0) return;
    const now = this.aimed ? moves.indexOf(this.aimed.move) : by > 0 ? -1 : 0;
    this.hold(this.rules.placements[moves[mod(now + by, moves.length)]]);
    this.followKeys();
  }

  shift(dx, dy) {
    const [x, y] = this.rules.point(this.cursor);
    const cell = this.cursor < 0 ? 0 : this.rules.cell(...this.rules.wrap(x + dx, y + dy));
    if (cell < 0) return;
    this.aimAt(cell);
    this.followKeys();
  }

  // followKeys keeps what the keys aim at in sight. The mouse can then move onto it without changing it.
  followKeys() {
    this.keyed = this.aimed;
    this.marker.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  place() {
    if (this.aimed) this.table.play({ move: this.aimed.move });
  }

  listenToPointer() {
    const { svg } = this.board;
    let pointed = -1, spot = "", placed = false;
    // The mouse takes the aim only when it enters another cell, and not by trembling, or as the page scrolls under it.
    svg.onpointermove = (event) => {
      const cell = this.board.cellAt(event), here = `${event.screenX} ${event.screenY}`;
      if (event.pointerType !== "mouse" || here === spot) return;
      const entered = cell !== pointed, held = this.aimed === this.keyed && this.aimed?.cells.includes(cell);
      [pointed, spot] = [cell, here];
      if (cell >= 0 && (entered ? !held : !this.aimed && this.poseAt(cell))) this.aimAt(cell, true);
    };
    svg.onpointerleave = () => (pointed = -1);
    svg.onclick = (event) => {
      const cell = this.board.cellAt(event), { aimed } = this;
      if (cell < 0 || (placed && event.detail > 1)) return;
      placed = Boolean(aimed) && (aimed.cells.includes(cell) || aimed.move === this.poseAt(cell)?.move);
      if (placed) this.place();
      else this.aimAt(cell);
    };
    svg.oncontextmenu = (event) => {
      event.preventDefault();
      this.turnOn();
    };
  }

  listenToKeys() {
    const { svg } = this.board;
    const enter = (event) => {
      if (event.repeat) return;
      if (this.aimed) this.place();
      else if (this.cursor >= 0) this.aimAt(this.cursor);
    };
    const keys = new Map(Object.entries({
      arrowleft: () => this.shift(-1, 0), arrowright: () => this.shift(1, 0),
      arrowup: () => this.shift(0, -1), arrowdown: () => this.shift(0, 1),
      r: () => this.turnOn(), n: () => this.step(1), p: () => this.step(-1), u: () => this.table.undo(),
      enter, " ": enter,
    }));
    document.onkeydown = (event) => {
      const key = event.key.toLowerCase(), action = keys.get(key);
      const meant = event.target === svg || (key === "r" && svg.matches(":hover"));
      if (!action || !meant || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action(event);
    };
  }
}
