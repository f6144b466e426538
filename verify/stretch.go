package verify

// The rule stretch. Lemmas give facts, each a bound by a polynomial on the
// boards (W + aP) x (H + bQ). The classes divide the parameters so that
// conditions and formulas become polynomials too, and in each class a fact must
// give each end that is claimed. A polynomial without a negative coefficient is
// never negative, so every comparison is one of coefficients.

import (
	"maps"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// side is the lengths base + k*step, for each k >= 0.
type side struct{ base, step int }

// fact bounds the quantity by sum/divisor, where the sum is
// sum[0][0] + a*sum[1][0] + b*sum[0][1] + ab*sum[1][1].
type fact struct {
	width, height side
	sum           [2][2]form
	divisor       int
	atMost        bool
}

func (f fact) transposed() fact {
	f.width, f.height, f.sum[0][1], f.sum[1][0] = f.height, f.width, f.sum[1][0], f.sum[0][1]
	return f
}

func (w *worker) stretch(claim schema.Claim, proof *schema.Stretch) {
	t := w.theorem(claim, proof.Example)
	c, own := t.cover(proof.Classes), w.about(claim)
	own.piece = newPiece(t.fixedPiece(), claim.Orientation)
	c.facts = own.facts(proof)
	for _, rule := range own.rules {
		w.use(rule, true)
	}
	c.checkEach(func(c cover, row valueRow) {
		c.checkEnd(row.atLeast, false)
		c.checkEnd(row.atMost, true)
	})
}

// about returns a worker for the lemmas of a theorem, whose game need not be that of an instance.
func (w *worker) about(claim schema.Claim) *worker {
	own := &worker{checker: &checker{ctx: w.ctx, options: w.options, claim: claim}, line: w.line}
	own.memory.Store(w.memory.Load())
	return own
}

// fixedPiece returns the piece of a family in which it does not change.
func (t *theorem) fixedPiece() schema.Shape {
	if t.stated.Family.Piece == "" {
		return t.stated.Piece
	}
	length := func(f form) int {
		if f.value() == nil || f.value().Sign() <= 0 {
			fail(schema.ClassWrongRule, "this rule needs a piece whose sides are numbers above 0")
		}
		if f.value().Cmp(big.NewInt(maxPiece)) > 0 {
			return maxPiece + 1 // which is past the limit too
		}
		return int(f.value().Int64())
	}
	return schema.Shape{Width: length(t.piece.width), Height: length(t.piece.height)}
}

// facts checks the lemmas, and returns what they give.
func (w *worker) facts(proof *schema.Stretch) (facts []fact) {
	check := func(line int, lemma func() []fact) {
		held := w.memory.Load()
		must(w.try(line, func() { facts = append(facts, lemma()...) }))
		w.memory.Store(held)
	}
	for _, l := range proof.Boards {
		check(l.Line, func() []fact { return w.boardLemma(l) })
	}
	for _, l := range proof.Strips {
		check(l.Line, func() []fact { return w.stripLemma(l) })
	}
	for _, l := range proof.Stacks {
		check(l.Line, func() []fact { return w.stackLemma(l) })
	}
	if w.piece.turns && w.claim.Topology != schema.Cylinder {
		for _, f := range facts {
			facts = append(facts, f.transposed())
		}
	}
	return facts
}

// cover checks that facts give a claim. Its letters are the classes at hand.
type cover struct {
	calculator
	family        *schema.Family
	periods       map[string]schema.Period
	rows          []valueRow
	width, height *formula
	facts         []fact
	checkRow      func(cover, valueRow)
}

func (t *theorem) cover(periods map[string]schema.Period) cover {
	family := t.stated.Family
	if !slices.Equal(slices.Sorted(maps.Keys(periods)), slices.Sorted(slices.Values(family.For))) {
		fail(schema.ClassMalformed, "classes must be given for exactly the parameters %v", family.For)
	}
	c := cover{calculator: calculator{algebra: t.algebra, letters: t.parameters}, family: family, periods: periods}
	c.rows = t.valueRows(t.stated)
	c.width, c.height = t.sideFormulas(family.Board, t.parameters)
	return c
}

// checkEach runs a check on each row that may apply, in each choice of classes.
func (c cover) checkEach(check func(cover, valueRow)) {
	classes := 1
	for _, p := range c.periods {
		classes *= min(p.From+2*p.Period, maxClasses+1)
		atMost(classes, maxClasses, "the classes of a family")
	}
	c.checkRow = check
	c.checkClasses(c.family.For)
}

// checkClasses tries each choice of classes for some parameters.
func (c cover) checkClasses(names []string) {
	if len(names) == 0 {
		c.begin(c.line)
		c.checkRows()
		return
	}
	p := c.periods[names[0]]
	repeat := variable(unknown(names[0])).times(p.Period)
	for k := -p.Period; k < p.From+p.Period; k++ {
		c.letters[names[0]] = constant(k)
		if k < 0 {
			c.letters[names[0]] = constant(k).sub(repeat)
		} else if k >= p.From {
			c.letters[names[0]] = constant(k).add(repeat)
		}
		c.checkClasses(names[1:])
	}
}

func (c cover) checkRows() {
	if never, _ := c.judge(c.family.Where); never {
		return
	}
	for i, row := range c.rows {
		never, always := c.judge(row.conditions)
		if !never {
			c.reached[i+1] = true
			c.checkRow(c, row)
		}
		if always {
			return
		}
	}
}

// conditionParts cuts up a condition that is known to be well formed.
var conditionParts = lazyRegexp(`^([^<>!=]*)([<>!=]+)(.*?)(?:\( *mod([^)]*)\) *)?$`)

// judge reports whether some conditions never all hold in the classes, or always do.
func (c cover) judge(conditions []string) (never, always bool) {
	always = true
	for _, text := range conditions {
		parts := conditionParts().FindStringSubmatch(text)
		d := c.workOut(c.formula(parts[1], c.letters)).sub(c.workOut(c.formula(parts[3], c.letters)))
		if parts[4] != "" {
			modulus := c.workOut(c.formula(parts[4], c.letters))
			d = d.sub(c.product(modulus, c.quotient(d, modulus)))
		}
		above, minus := d.exceeds(form{}), d.times(-1)
		for _, atom := range map[string][]form{">=": {d}, ">": {above}, "<=": {minus}, "<": {d.negation()}, "=": {d, minus}, "!=": {above}}[parts[2]] {
			if c.plain(atom.negation()) {
				return true, false
			}
			always = always && c.plain(atom)
		}
	}
	return false, always
}

// checkEnd checks that a fact gives one end of a row.
func (c cover) checkEnd(end *formula, atMost bool) {
	if end == nil {
		return
	}
	width, height, claimed := c.workOut(c.width), c.workOut(c.height), c.workOut(end)
	gives := func(f fact) bool {
		c.spend(64)
		if f.atMost != atMost {
			return false
		}
		a, fits := c.stretchTo(f.width, width)
		if !fits {
			return false
		}
		b, fits := c.stretchTo(f.height, height)
		if !fits {
			return false
		}
		sum := c.product(a, c.product(b, f.sum[1][1]).add(f.sum[1][0])).add(c.product(b, f.sum[0][1])).add(f.sum[0][0])
		spare := sum.sub(claimed.times(f.divisor))
		if atMost {
			spare = spare.times(-1)
		}
		return c.plain(spare.add(constant(f.divisor - 1)))
	}
	if !slices.ContainsFunc(c.facts, gives) {
		word := map[bool]string{false: "least", true: "most"}[atMost]
		fail(schema.ClassConclusion, "no lemma gives at %s %s on the boards (%s) x (%s), where each letter is any number from 0", word, end, width, height)
	}
}

// stretchTo returns the plain k for which a length is base + k*step, if there is one.
func (c cover) stretchTo(s side, length form) (k form, fits bool) {
	extra := length.sub(constant(s.base))
	if s.step == 0 || !c.plain(extra) {
		return form{}, len(extra) == 0
	}
	k = extra.over(big.NewInt(int64(s.step)))
	return k, len(extra.sub(k.times(s.step))) == 0
}
