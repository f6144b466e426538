// The winning side by the rule patterns, as in patterns.go of the Go package play. A region is {grid, nimber, answers},
// laid as the lemma that gives its nimber; it has no answers if all its corners conflict. It may be several of the board's
// own regions, since points that a pattern links need not conflict in each of its members.

// skip returns packed numbers without their first answers.
function skip(numbers, answers) {
  let at = 0;
  for (; answers > 0; answers--) {
    if (numbers[at] === 1) answers += 2;
    at += numbers[at] === 0 ? 1 : 2;
  }
  return numbers.slice(at);
}

// follow plays the answer that some packed numbers start with, by the cases that hold on the board.
// It also returns the grid as those cases have narrowed it.
function follow(grid, numbers) {
  if (numbers[0] === 0) return { narrowed: grid, left: grid };
  if (numbers[0] === 1) {
    const gaps = grid.gaps(), gap = gaps[numbers[1]], exact = gap.size === gap.least;
    gaps[numbers[1]] = exact ? { ...gap, open: false } : { ...gap, least: gap.least + 1 };
    return follow(grid.withGaps(gaps), skip(numbers.slice(2), exact ? 0 : 1));
  }
  const site = (number, axis) => {
    const turns = Math.floor(number / axis.at.length);
    return sureSite(axis, number % axis.at.length, turns % 2 ? (turns + 1) / 2 : -turns / 2);
  };
  return { narrowed: grid, ...grid.play(site(numbers[0] - 2, grid.across), site(numbers[1], grid.down)) };
}

const gapsOf = (text) => text.split(",").map((gap) => ({ least: parseInt(gap, 10), open: gap.endsWith("+") }));

class Patterns {
  constructor(rules, data) {
    this.rules = rules;
    this.lines = new Map();
    for (const line of data.lemmas.split("\n").filter(Boolean)) {
      const [across, down, , width, height, cells] = line.split(" ", 6);
      const key = [gapsOf(across).length, gapsOf(down).length, width, height, cells].join();
      if (!this.lines.has(key)) this.lines.set(key, []);
      this.lines.get(key).push(line);
    }
    this.start = data.spans ? this.valued(Patterns.leaf(data.spans)) : [];
  }

  // leaf returns the whole board, after the first move if there is one.
  static leaf(spans) {
    const [across, down] = spans.map(({ gaps: text, sizes, points }) => {
      const gaps = gapsOf(text).map((gap, i) => ({ ...gap, size: Number(sizes[i]) })), at = [0];
      while (at.length < points) at.push(at.at(-1) + 1 + gaps[(at.length - 1) % gaps.length].size);
      return { gaps, at };
    });
    const whole = new Grid(across, down, down.at.map(() => across.at.map(() => true)), false);
    return spans[0].first === null ? whole : whole.play(...spans.map(({ first }) => ({ point: first, offset: 0 }))).left;
  }

  // valued returns the regions of a grid, each with its lemma. Only between a move and its reply can one have none.
  valued(whole) {
    return whole.regions().map((grid) => {
      if ([grid.across, grid.down].every(({ gaps, at }) => at.length <= gaps.length)) return { grid, nimber: 1 };
      const turns = [grid];
      while (turns.length < 4) turns.push(turns.at(-1).transposed().upsideDown());
      return turns.flatMap((turn) => [turn, turn.transposed()]).map((image) => this.lemmaOn(image)).find(Boolean) ?? { grid };
    });
  }

  // lemmaOn finds a lemma that covers a region as it lies.
  lemmaOn(grid) {
    const points = grid.points.flat(), digits = new Array(Math.ceil(points.length / 6)).fill(0), own = grid.gaps();
    points.forEach((point, i) => (digits[Math.floor(i / 6)] |= point ? 32 >> i % 6 : 0));
    const key = [grid.across.gaps.length, grid.down.gaps.length, grid.across.at.length, grid.down.at.length, digits.map((d) => DIGITS[d]).join("")];
    for (const line of this.lines.get(key.join()) ?? []) {
      const [across, down, nimber, , , , run = ""] = line.split(" "), gaps = gapsOf(`${across},${down}`);
      if (gaps.every((gap, i) => (gap.open ? gap.least <= own[i].least : gap.least === own[i].least && !own[i].open))) {
        return { grid: grid.withGaps(gaps.map((gap, i) => ({ ...gap, size: own[i].size }))), nimber: Number(nimber), answers: unpack(run) };
      }
    }
    return null;
  }

  // after follows the doubter's turns from the start, each of which has the heap after it. It returns the
  // reply to the last, the regions that this leaves, and those between the two.
  after(turns) {
    return turns.reduce((last, turn) => this.answer(last.regions, turn), { regions: this.start });
  }

  // groups deals the board's own regions out to those that have a nimber here. They come after the doubter's
  // turns, of which the last may not be answered yet.
  groups(turns, answered, own) {
    const { regions, between } = this.after(turns), groups = new Map((answered ? regions : between).map((region) => [region, []]));
    for (const one of own) groups.get(this.locate([...groups.keys()], one.moves[0]).region).push(one);
    return [...groups].map(([{ nimber }, members]) => ({ regions: members, nimber })).filter(({ nimber }) => nimber !== undefined);
  }

  // locate returns the region that has a move, and the move's sites in it.
  locate(regions, move) {
    const placement = this.rules.placements[move];
    for (const region of placement ? regions : []) {
      const { grid } = region, [across, down] = grid.exchanged ? [placement.y, placement.x] : [placement.x, placement.y];
      const x = siteAt(grid.across, across), y = siteAt(grid.down, down);
      if (x && y && grid.has(x, y)) return { region, x, y };
    }
    return null;
  }

  answer(regions, { move, heap }) {
    const found = this.locate(regions, move);
    if (!found) return this.balance(regions, heap);
    const { region, x, y } = found, { grid, nimber, answers } = region, { left } = grid.play(x, y);
    const same = (a, b) => a.point === b.point && a.offset === b.offset;
    const after = follow(left, answers ? skip(answers, nimber + grid.moves().findIndex((m) => same(m[0], x) && same(m[1], y))) : [0]);
    const between = this.replace(regions, region, after.narrowed);
    return after.corner ? this.reply(regions, region, after, between) : this.balance(between, heap);
  }

  // replace puts what is left of a region in its place.
  replace(regions, region, left) {
    return [...regions.filter((r) => r !== region), ...this.valued(left)];
  }

  // reply names the move at the corner that was played in a region.
  reply(regions, region, { left, corner }, between) {
    const move = this.rules.placements.findIndex((p) => p.x === corner[0] && p.y === corner[1]);
    return { between, regions: this.replace(regions, region, left), turn: { move, why: BY_THE_SUMS } };
  }

  balance(regions, heap) {
    const { region, target } = nimMove(regions, heap);
    if (!region) return { between: regions, regions, turn: { heap: target, why: BY_THE_SUMS } };
    const option = region.answers ? skip(region.answers, target) : [2 + region.grid.points[0].indexOf(true), 0];
    return this.reply(regions, region, follow(region.grid, option), regions);
  }
}
