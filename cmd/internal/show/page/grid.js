// A member of a pattern, as it lies on the board. It is never changed. Each step is written for rows, and
// serves columns once the axes are exchanged. An axis is {gaps, at}, with the coordinate of each row; a gap is
// {least, open, size}; a site is {point, offset, before, after}. It plays as Laid does in the Go package rule/patterns.

const shared = (a, b) => a.map((point, x) => point && b[x]);
const lastPlace = (gap) => (gap.open ? Math.max(gap.least, 1) : gap.least);
const replaced = (list, from, count, ...items) => [...list.slice(0, from), ...items, ...list.slice(from + count)];

function sureSite({ gaps }, point, offset) {
  if (offset === 0) return { point, offset };
  const j = Math.abs(offset), gap = gaps[(point - (offset < 0)) % gaps.length];
  const near = { least: j - 1, open: false, size: j - 1 }, far = { least: gap.least - j, open: gap.open, size: gap.size - j };
  return offset < 0 ? { point, offset, before: far, after: near } : { point, offset, before: near, after: far };
}

// siteAt returns the site of a move at a coordinate of the board, or null if that is not on the axis.
function siteAt(axis, coordinate) {
  const { gaps, at } = axis;
  const point = at.findIndex((here, i) => here === coordinate || (coordinate - here) * (at[i + 1] - coordinate) > 0);
  if (point < 0) return null;
  const gap = gaps[point % gaps.length], j = Math.abs(coordinate - at[point]), offset = lastPlace(gap);
  if (!gap.open || j < offset) return sureSite(axis, point, j);
  return { point, offset, before: { least: offset - 1, open: true, size: j - 1 }, after: { least: 0, open: true, size: gap.size - j } };
}

class Grid {
  constructor(across, down, points, exchanged) {
    Object.assign(this, { across, down, points, exchanged });
  }

  transposed() {
    return new Grid(this.down, this.across, this.across.at.map((_, x) => this.points.map((row) => row[x])), !this.exchanged);
  }

  upsideDown() {
    const { gaps, at } = this.down;
    const down = { gaps: gaps.map((_, i) => gaps[mod(at.length - 2 - i, gaps.length)]), at: [...at].reverse() };
    return new Grid(this.across, down, [...this.points].reverse(), this.exchanged);
  }

  // marked returns the grid with the residue of a site down marked, and the site's row in it.
  marked({ point, offset, before, after }) {
    if (offset === 0) return [this, point];
    const i = point - (offset < 0), old = this.down, m = old.gaps.length, at = [], points = [];
    this.points.forEach((row, y) => {
      at.push(old.at[y]);
      points.push(row);
      if (y % m !== i % m || y + 1 === old.at.length) return;
      at.push(old.at[y] + Math.sign(old.at[y + 1] - old.at[y]) * (1 + before.size));
      points.push(shared(row, this.points[y + 1]));
    });
    return [new Grid(this.across, { gaps: replaced(old.gaps, i % m, 1, before, after), at }, points, this.exchanged), i + Math.floor(i / m) + 1];
  }

  // has reports whether a pair of sites that siteAt gave is a move.
  has(x, y) {
    const around = ({ point, offset }) => (offset > 0 ? [point, point + 1] : [point]);
    return around(y).every((row) => around(x).every((column) => this.points[row][column]));
  }

  // play returns what is left after a pair of sites, and the corner that they are.
  play(x, y) {
    const [wide, column] = this.transposed().marked(x), [{ across, down, points, exchanged }, row] = wide.transposed().marked(y);
    const conflicts = (i, j) => Math.abs(i - column) < across.gaps.length && Math.abs(j - row) < down.gaps.length;
    const left = new Grid(across, down, points.map((line, j) => line.map((point, i) => point && !conflicts(i, j))), exchanged);
    return { left, corner: exchanged ? [down.at[row], across.at[column]] : [across.at[column], down.at[row]] };
  }

  // moves lists those of the pattern, in order, each as a pair of places.
  moves() {
    const places = ({ gaps, at }) => at.flatMap((_, point) =>
      Array.from({ length: 1 + (point + 1 < at.length ? lastPlace(gaps[point % gaps.length]) : 0) }, (_, offset) => ({ point, offset })));
    const next = (place) => place.point + (place.offset > 0), xs = places(this.across);
    return places(this.down).flatMap((y) => {
      const row = shared(this.points[y.point], this.points[next(y)]);
      return xs.filter((x) => row[x.point] && row[next(x)]).map((x) => [x, y]);
    });
  }

  // regions returns those of the grid, each after it has forgotten.
  regions() {
    const reach = ({ gaps }) => (gaps.length === 1 && (gaps[0].open || gaps[0].least > 0) ? 1 : gaps.length - 1);
    const across = reach(this.across), down = reach(this.down), rest = this.points.map((row) => [...row]), regions = [];
    for (let top; (top = rest.findIndex((row) => row.includes(true))) >= 0; ) {
      const region = [[rest[top].indexOf(true), top]];
      rest[top][region[0][0]] = false;
      for (const [x, y] of region) {
        for (let j = y - down; j <= y + down; j++) {
          for (let i = x - across; i <= x + across; i++) {
            if (!rest[j]?.[i]) continue;
            rest[j][i] = false;
            region.push([i, j]);
          }
        }
      }
      regions.push(this.part(region).forgotten().transposed().forgotten().transposed());
    }
    return regions;
  }

  // part returns the grid of some points, in their least frame.
  part(region) {
    const cut = ({ gaps, at }, used) => {
      const from = Math.min(...used);
      return [{ gaps: gaps.map((_, i) => gaps[(from + i) % gaps.length]), at: at.slice(from, Math.max(...used) + 1) }, from];
    };
    const [across, left] = cut(this.across, region.map((p) => p[0])), [down, top] = cut(this.down, region.map((p) => p[1]));
    const points = down.at.map(() => across.at.map(() => false));
    for (const [x, y] of region) points[y - top][x - left] = true;
    return new Grid(across, down, points, this.exchanged);
  }

  // forgotten returns a region without the marks down that it does not need, from some mark on.
  forgotten(mark = 1) {
    const { gaps, at } = this.down, { points } = this, stays = (_, y) => y % gaps.length !== mark;
    if (mark >= gaps.length) return this;
    const differs = (row, y) => y + 1 === points.length || compareLists(row, shared(points[y - 1], points[y + 1])) !== 0;
    if (points.some((row, y) => !stays(row, y) && differs(row, y))) return this.forgotten(mark + 1);
    const [a, b] = gaps.slice(mark - 1), merged = { least: a.least + 1 + b.least, open: a.open || b.open, size: a.size + 1 + b.size };
    const down = { gaps: replaced(gaps, mark - 1, 2, merged), at: at.filter(stays) };
    return new Grid(this.across, down, points.filter(stays), this.exchanged).forgotten(mark);
  }

  // withGaps returns the grid with other gaps, those across and then those down.
  withGaps(gaps) {
    const m = this.across.gaps.length;
    return new Grid({ ...this.across, gaps: gaps.slice(0, m) }, { ...this.down, gaps: gaps.slice(m) }, this.points, this.exchanged);
  }

  gaps() {
    return [...this.across.gaps, ...this.down.gaps];
  }
}
