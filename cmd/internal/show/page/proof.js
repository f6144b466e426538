// The winning side. Each turn is read from the certificate, and nothing is
// searched. Parts and their keys are those of the Go package rule/strategy.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4;

function unpack(run) {
  const numbers = [];
  let value = 0, shift = 0;
  for (const character of run) {
    const digit = DIGITS.indexOf(character);
    value |= (digit & 31) << shift;
    shift += 5;
    if (digit < 32) {
      numbers.push(value);
      value = shift = 0;
    }
  }
  return numbers;
}

// nimMove brings the exclusive or of a heap and of some regions' nimbers to 0, as in Nim. It returns
// the turn on the heap, or else a region with the nimber that it must get, and the reason.
function nimMove(regions, heap) {
  const total = regions.reduce((sum, r) => sum ^ r.nimber, heap);
  if ((heap ^ total) < heap) return { turn: { heap: heap ^ total, why: `The total was ${total}. A heap of ${heap ^ total} equals the rest of the total, which makes it 0.` } };
  const region = regions.find((r) => (r.nimber ^ total) < r.nimber), target = region.nimber ^ total;
  return { region, target, turn: { why: `The total was ${total}. A region goes from nimber ${region.nimber} to ${target}, which makes the total 0.` } };
}

const restoring = (nimber) => `You moved in a region of nimber ${nimber}. The reply brings what is left of it back to a total of ${nimber}.`;

class Proof {
  constructor(rules, data) {
    this.rules = rules;
    this.data = data;
    if (data.rule === "patterns") this.patterns = new Patterns(rules, data);
    else this.lemmas = new Map(data.lemmas.split("\n").filter(Boolean).map((line) => [line.slice(0, line.indexOf(" ")), line]));
    this.maps = [];
    for (const symmetry of data.symmetries) {
      for (let dy = 0; dy < (rules.endsGlued && !rules.flipped ? rules.height : 1); dy++) {
        for (let dx = 0; dx < (rules.sidesGlued ? rules.width : 1); dx++) this.maps.push({ symmetry, dx, dy });
      }
    }
  }

  // opening returns the proof's first turn on the board alone, or null if the doubter starts or there is no move.
  opening() {
    const { rules, data } = this;
    if (data.nimber > 0) return this.reply({ free: rules.board, heap: data.nimber }, { heap: 0 });
    if (data.first.length === 0) return null;
    return { move: rules.placements.findIndex((p) => compareLists(p.cells, data.first) === 0), why: "That is the first move that the certificate names." };
  }

  // reply answers the doubter's turn, with the reason. It returns null if the turn ended the game.
  reply(from, turn) {
    const at = this.rules.after(from, turn), left = this.rules.turns(at);
    if (left.length === 0) return null;
    if (this.data.rule === "map") return { move: this.data.map[turn.move], why: `That is the fixed reply to your move${this.data.mirror ? `: ${this.data.mirror}` : ""}.` };
    if (this.patterns) return this.patterns.after(this.doubts(at)).turn;
    if (this.data.rule === "parity") return { ...left[0], why: "Here any move will do, as all games are equally long." };
    if (!this.rules.adds) return this.wholeReply(from, turn, at);
    const parts = this.parts(from);
    const moved = parts.find((p) => p.moves.includes(turn.move));
    if (moved) {
      const twin = parts.find((p) => p !== moved && p.key === moved.key);
      if (twin) return { move: twin.moves[moved.moves.indexOf(turn.move)], why: "Your region had a twin, one of the same shape. The proof copies your move there, so the two still cancel." };
      const move = this.namedReply(moved, turn.move);
      if (move !== undefined) return { move, why: restoring(this.lemma(moved).options.length) };
    }
    return this.balance(at);
  }

  // wholeReply answers where lemmas speak of whole positions. With a heap, the doubter's position has that nimber.
  wholeReply(from, turn, at) {
    const move = turn.move === undefined ? undefined : this.namedReply(this.whole(from), turn.move);
    if (move !== undefined) return { move, why: at.heap ? `That leads back to nimber ${at.heap}, which the heap has too.` : "That leads back to the list of positions that you lose." };
    const whole = this.whole(at), { options } = this.lemma(whole);
    if (options.length < at.heap) return { heap: options.length, why: `The board now has nimber ${options.length}, and the heap is lowered to match.` };
    return { move: whole.moves[options[at.heap] - 1], why: `The board goes from nimber ${options.length} to ${at.heap}.` };
  }

  // whole returns the parts of a position as one, with what it has used of a supply.
  whole(at) {
    const { rules } = this;
    if (rules.supply && rules.moves(at).length === 0) return { key: "", moves: [] };
    const parts = this.parts(at), moves = parts.flatMap((p) => p.moves);
    const used = rules.stocks(at).flatMap(({ used, left }, piece) => (left !== "any" && moves.some((move) => rules.piece(move) === piece) ? [`${piece}=${used}`] : []));
    return { key: [...parts.map((p) => p.key), ...used].join("+"), moves };
  }

  // doubts lists the doubter's turns that led to a position. An opening on the board alone answered a heap cut to 0.
  doubts({ played = [] }) {
    const turns = played.filter((turn) => !turn.why);
    return this.data.nimber > 0 && played[0]?.why ? [{ heap: 0 }, ...turns] : turns;
  }

  // regions lists those of a position, each with its moves, a key that only twins share, and its nimber
  // if the certificate gives it. It returns null if the proof does not add nimbers.
  regions(at) {
    const { rules, data, patterns } = this;
    if (patterns && !at.played && data.first.length > 0) return this.parts(at).map(({ moves }) => ({ moves }));
    if (patterns) return patterns.regions(this.doubts(at), !at.played || Boolean(at.played.at(-1).why), rules.live(at));
    if (data.rule !== "lemmas" || !rules.adds) return null;
    return this.parts(at).map((part) => ({ ...part, nimber: this.lemmas.has(part.key) ? this.lemma(part).options.length : undefined }));
  }

  lemma(part) {
    const [, options, replies] = this.lemmas.get(part.key).split(" ");
    return { options: unpack(options), replies: unpack(replies) };
  }

  namedReply(part, move) {
    return part.moves[this.lemma(part).replies[part.moves.indexOf(move)] - 1];
  }

  // balance brings the exclusive or of the nimbers to 0, as in Nim.
  balance(at) {
    const unpaired = new Map();
    for (const part of this.parts(at)) if (!unpaired.delete(part.key)) unpaired.set(part.key, part);
    const { region, target, turn } = nimMove([...unpaired.values()].map((part) => ({ part, nimber: this.lemma(part).options.length })), at.heap);
    return region ? { ...turn, move: region.part.moves[this.lemma(region.part).options[target] - 1] } : turn;
  }

  // parts returns the regions of a position, sorted by key, or under gravity the whole of it.
  parts(at) {
    const { placements, gravity } = this.rules, live = this.rules.live(at);
    const frame = Array.from(at.free.keys());
    if (gravity) return [this.part(frame.filter((cell) => at.free[cell]), live)];
    const leader = (cell) => {
      while (frame[cell] !== cell) {
        frame[cell] = frame[frame[cell]];
        cell = frame[cell];
      }
      return cell;
    };
    for (const move of live) {
      const { cells } = placements[move];
      for (const cell of cells) frame[leader(cell)] = leader(cells[0]);
    }
    const regions = new Map();
    for (const move of live) {
      const id = leader(placements[move].cells[0]);
      if (!regions.has(id)) regions.set(id, []);
      regions.get(id).push(move);
    }
    return [...regions.values()]
      .map((moves) => this.part([...new Set(moves.flatMap((move) => placements[move].cells))], moves))
      .sort((a, b) => (a.key > b.key) - (a.key < b.key));
  }

  // part finds the least key among the images of some cells, and orders the moves as in that image.
  part(cells, moves) {
    const { rules } = this;
    let left = 0, top = 0, { width, height } = rules;
    if (!rules.sidesGlued && !rules.gravity) {
      const xs = cells.map((cell) => rules.point(cell)[0]), ys = cells.map((cell) => rules.point(cell)[1]);
      [left, top] = [Math.min(...xs), Math.min(...ys)];
      [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
    }
    const across = (map) => (map.symmetry & TRANSPOSE ? height : width);
    const image = (map, cell) => {
      let x = (cell % rules.width) - left, y = Math.floor(cell / rules.width) - top;
      if (map.symmetry & FLIP_X) x = width - 1 - x;
      if (map.symmetry & FLIP_Y) y = height - 1 - y;
      if (map.symmetry & TRANSPOSE) [x, y] = [y, x];
      [x, y] = rules.wrap(x + map.dx, y + map.dy);
      return y * across(map) + x;
    };
    let best, key;
    for (const map of this.maps) {
      const digits = new Array(Math.ceil((width * height) / 6)).fill(0);
      for (const cell of cells) {
        const i = image(map, cell);
        digits[Math.floor(i / 6)] |= 32 >> i % 6;
      }
      const text = `${across(map)}:${digits.map((digit) => DIGITS[digit]).join("")}`;
      if (!best || text < key) [best, key] = [map, text];
    }
    const images = moves.map((move) => ({ move, cells: rules.placements[move].cells.map((cell) => image(best, cell)).sort((a, b) => a - b) }));
    return { key, moves: images.sort((a, b) => compareLists(a.cells, b.cells)).map((p) => p.move) };
  }
}
