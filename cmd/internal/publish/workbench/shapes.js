// Picking and drawing pieces and boards. Each way only writes in the field #piece or #board, whose text is what the program gets.

function picture(drawing) {
  const element = (tag, attributes) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  };
  const [width, height] = [drawing[0].length, drawing.length], side = Math.max(5, width, height);
  const svg = element("svg", { viewBox: `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`, "aria-hidden": true });
  svg.append(element("path", { d: drawing.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h.9v.9h-.9z` : ""))).join("") }));
  return svg;
}

const drawingNamed = (text, known) => drawingOf(known.find(({ name }) => name.toLowerCase() === text.toLowerCase())?.drawing ?? text);

function offer(id, known, pick) {
  $(id).append(...known.map(({ name, drawing }) =>
    button({ value: name, title: name }, () => pick(name), picture(drawingOf(drawing)), name === "monomino" ? drawing : name)));
  $(id).onkeydown = (event) => { // the row is one stop of the Tab key
    const next = event.target[{ ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key]];
    if (!next || event.altKey) return;
    event.preventDefault();
    [event.target.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  };
}

function mark(id, chosen) {
  const buttons = [...$(id).children], stop = buttons.find((b) => b === document.activeElement) ?? buttons.find((b) => chosen.includes(b.value)) ?? buttons[0];
  for (const b of buttons) {
    b.setAttribute("aria-pressed", chosen.includes(b.value));
    b.tabIndex = b === stop ? 0 : -1;
  }
}

// write changes a field, and tells the form but not the field's own handler.
function write(id, text) {
  $(id).value = text;
  $("question").dispatchEvent(new Event("input"));
}

const pieceSide = 7;
const members = () => $("piece").value.split("+").map((text) => text.trim()).filter(Boolean);
let drawnMember = 0; // the place in the set of the piece that is being drawn

const piecePad = new Pad($("piece-pad"), (drawing) => {
  const set = $("several").checked ? members() : [];
  drawnMember = Math.min(drawnMember, set.length);
  set[drawnMember] = textOf(trimmed(drawing));
  if (!set[drawnMember]) drawnMember = Infinity;
  write("piece", set.filter(Boolean).join("+"));
  mark("pieces", members());
});

// showPiece puts a lone piece on the pad. Beside a set the pad is empty, for one more.
function showPiece() {
  const drawing = $("several").checked ? null : drawingNamed($("piece").value.trim(), data.form.pieces);
  piecePad.show(filled(Math.max(pieceSide, drawing?.[0].length ?? 0), Math.max(pieceSide, drawing?.length ?? 0), (x, y) => drawing?.[y]?.[x] ?? false));
  drawnMember = members().length;
  mark("pieces", members());
}

offer("pieces", data.form.pieces, (name) => {
  const set = members();
  write("piece", !$("several").checked ? name : (set.includes(name) ? set.filter((other) => other !== name) : [...set, name]).join("+"));
  showPiece();
});
$("several").onchange = $("another").onclick = showPiece;
$("piece").oninput = () => {
  $("several").checked ||= members().length > 1;
  showPiece();
};

const boardPad = new Pad($("board-pad"), (drawing) => {
  write("board", textOf(drawing));
  mark("boards", [$("board").value]);
});

function showBoard() {
  const text = $("board").value.trim(), drawing = drawingNamed(text, data.form.boards);
  $("board-pad").hidden = $("board-tools").hidden = !drawing;
  [$("columns").value, $("rows").value] = drawing ? [drawing[0].length, drawing.length] : /^(\d+)x(\d+)$/.exec(text)?.slice(1) ?? ["", ""];
  if (drawing) boardPad.show(drawing);
  mark("boards", [text]);
}

function setBoard(text) {
  write("board", text);
  showBoard();
}

offer("boards", data.form.boards, setBoard);
$("board").oninput = showBoard;
$("columns").onchange = $("rows").onchange = () => {
  const [width, height] = [$("columns"), $("rows")].map((field) => Math.floor(field.value));
  if (width < 1 || height < 1) return;
  const old = $("board-pad").hidden ? [] : boardPad.drawing;
  setBoard(Math.max(width, height) > mostSide ? `${width}x${height}` : textOf(filled(width, height, (x, y) => old[y]?.[x] ?? true)) || `${width}x${height}`);
};
$("fill").onclick = () => setBoard(`${boardPad.drawing[0].length}x${boardPad.drawing.length}`);
$("clear").onclick = () => {
  boardPad.show(boardPad.drawing.map((row) => row.map(() => false)));
  boardPad.onDraw(boardPad.drawing);
};
