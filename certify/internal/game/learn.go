package game

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/algebra/form"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// RulesOf describes all that the value of a drawn position depends on. Two games
// with the same description share their lemmas. Checkpoints hold this text.
func RulesOf(g schema.Game) string {
	var drawn []string
	for _, cells := range grid.Allowed(g) {
		shape := grid.Trim(cells)
		if shape.Rows == nil {
			shape.Rows = []string{fmt.Sprintf("%dx%d", shape.Width, shape.Height)}
		}
		drawn = append(drawn, strings.Join(shape.Rows, "/"))
	}
	slices.Sort(drawn)
	text := strings.Join(drawn, ",") + " " + string(g.Topology)
	if grid.FrameMatters(g) {
		text += fmt.Sprintf(" %dx%d", g.Board.Width, g.Board.Height)
	}
	return strings.Join(append([]string{text}, question.Play(g)...), " ")
}

// A learner fills the table with what is proved elsewhere. A lemma that it passes over only costs time.
type learner struct {
	*engine
	ctx     context.Context
	level   level
	drawing drawing
	learned int
}

// learnAll fills the table from the certificates and the checkpoint of options.
func (e *engine) learnAll(ctx context.Context, options Options) (err error) {
	defer mistake.Catch(&err)
	l, rules, used := &learner{engine: e, ctx: ctx, level: level{scratch: &scratch{path: e.path}}}, RulesOf(e.layout.Game), 0
	for _, c := range options.Using {
		if !c.Claim.Partisan() && c.Claim.Family == nil && c.Claim.Supply == nil && question.IsGame(c.Claim.Quantity) && RulesOf(c.Claim.Game) == rules && l.learnProof(c.Proof) {
			used++
		}
	}
	if used == 0 && len(options.Using) > 0 {
		e.budget.Advise("none of the certificates to reuse is a strategy for this game, so the search starts afresh")
	}
	var later []string // their forms may be in any file
	var forms checkpoint.Named[form.Reduced]
	mistake.Check(options.Folder(rules).Load(ctx, func(lines string) (count int) {
		for _, line := range (schema.Block{Text: lines}).Lines() {
			if e.fused && line[0] == '+' {
				later, count = append(later, line), count+1
			} else if !forms.Take(line) && l.learnLine(line, nil) {
				count++
			}
		}
		return count
	}))
	for _, line := range later {
		names, line, _ := strings.Cut(line[1:], " ")
		forms.Read = e.spares.OfLine
		if beside, err := mistake.Try(func() []form.Reduced {
			return seq.Map(strings.Split(names, "+"), func(name string) form.Reduced { return forms.Thing(mistake.Must(strconv.Atoi(name))) })
		}); err == nil {
			l.learnLine(line, func(*schema.PackedLemma) []form.Reduced { return beside })
		}
	}
	return nil
}

// learnProof reports whether a verified proof has lemmas.
func (l *learner) learnProof(proof schema.Proof) bool {
	if p, is := proof.(*schema.Misere); is {
		var table []form.Reduced
		for line := range emit.Lines(p.Table) {
			table = append(table, l.spares.OfLine(line, func(i int) form.Reduced { return table[i] }))
		}
		for line := range emit.Lines(p.Packed) {
			l.learnLine(line, func(lemma *schema.PackedLemma) []form.Reduced {
				return seq.Map(emit.Numbers(lemma.Moves)[:lemma.Nimber], func(i int32) form.Reduced { return table[i] })
			})
		}
		return true
	}
	p := emit.LemmasOf(proof)
	if p == nil {
		return false
	}
	for _, lemma := range p.Lemmas {
		l.drawing.Draw(grid.Cells(lemma.Position), grid.Cell{}, lemma.Position.Width, lemma.Position.Height)
		l.learn(lemma.Nimber, nil)
	}
	for line := range emit.Lines(p.Packed) {
		l.learnLine(line, nil)
	}
	return true
}

// learnLine reports whether a line is a packed lemma. Given its forms, that says that its position is lost beside them.
func (l *learner) learnLine(line string, forms func(*schema.PackedLemma) []form.Reduced) bool {
	var lemma schema.PackedLemma
	if l.ctx.Err() != nil || lemma.Decode(line, 0) != nil {
		return false
	}
	if l.drawing.Bitmap = emit.Position(&lemma); forms != nil {
		l.learn(0, forms(&lemma))
	} else {
		l.learn(lemma.Nimber, nil)
	}
	if l.learned++; l.learned%(1<<12) == 0 {
		l.budget.Report("reading: " + humanize.Comma(int64(l.learned)) + " lemmas")
	}
	return true
}

// learn puts the nimber of the drawn position beside some forms in the table, unless the search cannot meet it.
func (l *learner) learn(nimber int, forms []form.Reduced) {
	e, d, lv := l.engine, &l.drawing, &l.level
	lv.reset(position{})
	switch {
	case nimber >= maxNimber || e.wholeBoard() && nimber != 0:
		return
	case e.well != nil:
		if board := e.layout.Game.Board; d.Width == board.Width && d.Height == board.Height {
			e.well.start(d.Shape(), lv)
		}
	case e.fused:
		var whole fusion
		forms = append(forms, e.addRegions(d, lv)...)
		for i := range lv.owners {
			whole.add(lv.part(i))
			whole.size += lv.size(i)
		}
		if lv.reset(position{}); whole.regions > 0 {
			whole.spare = e.spares.of(forms...)
			lv.add(0, whole.finished())
		}
	default:
		e.board.addDrawing(d, lv)
	}
	if len(lv.hashes) != 1 {
		return
	}
	p := lv.part(0)
	if before, entries := e.putValue(&p, exact|fact(nimber)); before == 0 {
		e.values.filled.Add(int64(entries))
		e.values.makeRoom(max(1, e.budget.Jobs))
	}
}

// narrowDrawing returns the cells of a drawing in the narrow space, if they fit.
func (b *board) narrowDrawing(d *drawing) (cells uint64, ok bool) {
	if b.narrow == nil || !b.narrow.fits(d.Width, d.Height) {
		return 0, false
	}
	return d.cells(b.narrow.steps(d.Width, d.Height)).low, true
}

// cells returns those of a drawing, with some bits from each to the next in x and in y.
func (d *drawing) cells(stepX, stepY int) (cells pair) {
	for y := range d.Height {
		for x := range d.Width {
			if d.Has(grid.Cell{X: x, Y: y}) {
				cells = cells.or(cellAt(uint(x*stepX + y*stepY)))
			}
		}
	}
	return cells
}

// addDrawing adds a drawn region to lv, and reports whether it could.
func (b *board) addDrawing(d *drawing, lv *level) bool {
	if cells, ok := b.narrowDrawing(d); ok {
		lv.add(0, b.narrow.part(cells))
		return true
	}
	if cells, ok := b.broad.drawn(d); ok {
		lv.add(0, b.broad.part(cells))
		return true
	} else if b.allNarrow || b.broad != nil { // it is larger than any region of the board
		return false
	}
	var t kernel.Token
	var placements int
	if b.glued != nil {
		t, placements = b.glued.hashDrawing(d, lv.scratch)
	} else {
		t, placements = b.plane.hashDrawing(d)
	}
	if placements > 0 {
		lv.add(0, b.widePart(t, placements))
	}
	return placements > 0
}

// addRegions adds to lv all the regions of a drawing that are not small, or else none. It returns the forms of the others.
func (e *engine) addRegions(d *drawing, lv *level) (forms []form.Reduced) {
	if cells, ok := e.board.narrowDrawing(d); ok {
		if e.board.narrow.split(cells, lv); !slices.ContainsFunc(seq.Count(0, len(lv.owners)), func(i int) bool { return e.isSmall(lv, i) }) {
			return nil
		}
		lv.reset(position{})
	}
	g := e.layout.Game
	g.Board = d.Shape()
	l := grid.NewLayout(g)
	for _, region := range l.Regions(l.All()) {
		if len(region) <= e.small {
			forms = append(forms, e.spares.OfPlacements(l.Arena, region))
			continue
		}
		corner, width, height := grid.Cell{}, d.Width, d.Height
		if !grid.Glued(g) {
			corner, width, height = l.Box(region)
		}
		if d.Draw(l.Covered(region), corner, width, height); !e.board.addDrawing(d, lv) {
			lv.dropParts()
			return nil
		}
	}
	return forms
}
