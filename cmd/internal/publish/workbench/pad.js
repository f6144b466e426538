// A grid to draw on, by mouse, touch or keys. A drawing is a list of rows, each a list of booleans.

const mostSide = 30;

const filled = (width, height, has) => Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => has(x, y)));

// drawingOf reads only what textOf writes, and returns null for any other text. What a text means is the program's to say.
function drawingOf(text) {
  const size = /^([1-9]\d?)x([1-9]\d?)$/.exec(text), lines = text.split("/");
  if (size) return Math.max(size[1], size[2]) <= mostSide ? filled(+size[1], +size[2], () => true) : null;
  const even = lines.every((line) => /^[x.]+$/.test(line) && line.length === lines[0].length);
  return even && text.includes("x") && Math.max(lines.length, lines[0].length) <= mostSide ? lines.map((line) => [...line].map((mark) => mark === "x")) : null;
}

function textOf(drawing) {
  if (!drawing.flat().includes(true)) return "";
  if (!drawing.flat().includes(false)) return `${drawing[0].length}x${drawing.length}`;
  return drawing.map((row) => row.map((on) => (on ? "x" : ".")).join("")).join("/");
}

// trimmed drops the empty rows and columns around a drawing.
function trimmed(drawing) {
  const span = (used) => [used.indexOf(true), used.lastIndexOf(true) + 1];
  const across = span(drawing[0].map((_, x) => drawing.some((row) => row[x])));
  return drawing.slice(...span(drawing.map((row) => row.includes(true)))).map((row) => row.slice(...across));
}

class Pad {
  drawing = [];
  #at = [0, 0];
  #ink = null; // what a stroke of the mouse leaves

  constructor(element, onDraw) {
    Object.assign(this, { element, onDraw });
    const placeOf = ({ target }) => target.dataset.at?.split(",").map(Number);
    let byMouse = false;
    element.onpointerdown = (event) => {
      byMouse = event.pointerType === "mouse";
      if (byMouse && event.button === 0 && placeOf(event)) this.#ink = this.#paint(placeOf(event));
    };
    element.onpointerover = (event) => {
      if (this.#ink !== null && event.buttons === 1 && placeOf(event)) this.#paint(placeOf(event), this.#ink);
    };
    addEventListener("pointerup", () => { this.#ink = null; });
    element.onclick = (event) => { // a finger taps, so that it can still scroll the page
      if (!byMouse && placeOf(event)) this.#paint(placeOf(event));
      byMouse = false;
    };
    element.onkeydown = (event) => this.#press(event);
  }

  show(drawing) {
    this.drawing = drawing;
    this.element.style.setProperty("--side", Math.max(drawing.length, drawing[0].length));
    this.element.replaceChildren(...drawing.map((row, y) => make("div", { role: "row" }, ...row.map((on, x) =>
      make("div", { role: "gridcell", "data-at": `${x},${y}`, "aria-label": `${x},${y}`, title: `${x},${y}`, "aria-selected": on, tabindex: -1 })))));
    this.#at = [0, 0];
    this.#cell().tabIndex = 0;
  }

  #cell([x, y] = this.#at) { return this.element.children[y]?.children[x]; }

  #move(to) {
    this.#cell().tabIndex = -1;
    this.#at = to;
    this.#cell().tabIndex = 0;
    this.#cell().focus();
  }

  #paint([x, y], on = !this.drawing[y][x]) {
    this.#move([x, y]);
    this.drawing[y][x] = on;
    this.#cell().setAttribute("aria-selected", on);
    this.onDraw(this.drawing);
    return on;
  }

  #press(event) {
    const [x, y] = this.#at;
    const to = { ArrowLeft: [x - 1, y], ArrowRight: [x + 1, y], ArrowUp: [x, y - 1], ArrowDown: [x, y + 1], Home: [0, y], End: [this.drawing[0].length - 1, y] }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !to && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!to) this.#paint(this.#at);
    else if (this.#cell(to) && event.shiftKey) this.#paint(to, this.drawing[y][x]);
    else if (this.#cell(to)) this.#move(to);
  }
}
