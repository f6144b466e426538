// What has happened and why, in words and in sums.

function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

class Story {
  constructor(proof) {
    this.proof = proof;
    this.rules = proof.rules;
    this.sums = new WeakMap();
    this.pictures = [];
  }

  sumAt(at) {
    if (!this.sums.has(at)) this.sums.set(at, sumOf(this.proof, at));
    return this.sums.get(at);
  }

  cellName(cell) {
    return `(${this.rules.point(cell).join(",\u00a0")})`;
  }

  // name says which turn this is. No two turns have the same name.
  name(turn) {
    if (turn.move === undefined) return `the heap down to ${turn.heap}`;
    const { rules } = this, pose = rules.placements[turn.move], { cells, way } = pose, seam = rules.crosses(pose) ? " across the seam" : "";
    if (!seam && cells.length > 2 && isRectangle(rules.orientations[way])) return `${this.cellName(cells[0])} to ${this.cellName(cells.at(-1))}`;
    if (cells.length <= 6) return cells.map((cell) => this.cellName(cell)).join(" ") + seam;
    return `${rules.orientations.length > 1 ? `shape ${way + 1}` : "the piece"} from the top left corner (${pose.x}, ${pose.y})${seam}`;
  }

  // ending says who has won, from the position and the rules alone.
  ending(youAreStuck) {
    const winner = youAreStuck === this.rules.misere ? "You win" : "The proof wins";
    const misere = this.rules.misere ? ", and in misère play that wins" : "";
    return `${youAreStuck ? "You" : "The proof"} cannot move${misere}. ${winner}.`;
  }

  // tell shows a game, of whose turns so many are new, and in which the player to move has so many choices.
  tell({ played, at, proofStarts }, fresh, choices) {
    const last = played.at(-1), replied = last?.who === "proof";
    const next = choices ? `Your turn: ${choices} legal ${choices === 1 ? "move" : "moves"}.` : this.ending(last ? replied : !proofStarts);
    byId("status").textContent = (replied ? `The proof played ${this.name(last.turn)}. ` : "") + next;
    byId("reason").textContent = replied ? last.turn.why : "";
    byId("story").classList.toggle("over", choices === 0);
    byId("log").replaceChildren(...played.map(({ who, turn }) =>
      make("li", {}, `${who === "you" ? "You" : "Proof"}: ${this.name(turn)}. `, make("span", {}, turn.why ?? ""))));
    const captions = [["At the start"], ["At the start", "After the proof's move"], ["Before", "After your move", "After the reply"]][fresh];
    if (this.sumAt(at)) this.showSums(captions.map((caption, i) => {
      const turns = played.length - fresh + i;
      return { caption, played: played.slice(0, turns), fresh: Math.min(i, 1), sum: this.sumAt(played[turns]?.from ?? at) };
    }));
  }

  showSums(stages) {
    const { rules } = this, row = byId("sums"), wide = rules.width > 4 * rules.height;
    row.classList.toggle("wide", wide);
    row.replaceChildren(...stages.map(({ caption, sum }, i) => {
      this.pictures[i] ??= new Picture(draw(row, "svg", { "aria-hidden": true }), rules);
      return make("figure", {}, make("figcaption", {}, caption), this.pictures[i].svg, this.written(sum));
    }));
    stages.forEach(({ played, fresh, sum }, i) => {
      this.pictures[i].fit(row.children[i].clientWidth - 4, wide ? 48 : 120);
      this.pictures[i].showPlayed(played, fresh);
      this.pictures[i].showRegions(sum.regions, sum.regions.length > 8 ? 5 : 8);
    });
    const lettered = stages.some(({ sum }) => sum.regions.some((region) => typeof region.value !== "number"));
    byId("legend").textContent = `Each region is outlined, with its nimber in a circle.${lettered ? " A letter is a nimber that the proof need not know." : ""}`;
  }

  // written returns a sum such as 1 xor 1 = 0. In a long one, equal pairs are only counted.
  written({ regions, heap, total }) {
    const most = 6, unpaired = new Map();
    for (const region of regions) if (!unpaired.delete(region.value)) unpaired.set(region.value, region);
    const shown = regions.length > most ? [...unpaired.values()] : regions, pairs = (regions.length - shown.length) / 2;
    const terms = shown.map(({ hue, value }) => make("span", { className: `term hue${hue}` }, value));
    if (heap > 0) terms.push(make("span", { className: "term heap" }, `heap ${heap}`));
    if (pairs > 0) terms.push(`${pairs} equal pairs`);
    if (terms.length === 0) return make("p", {}, "no region, ", make("b", {}, "total 0"));
    const result = total === undefined ? "≠ 0" : `= ${total}`;
    if (terms.length === 1 && pairs === 0) return make("p", {}, "total ", terms[0], total === undefined ? make("b", {}, " ≠ 0") : "");
    return make("p", {}, ...terms.flatMap((term) => [" xor ", term]).slice(1), " ", make("b", {}, result));
  }
}
