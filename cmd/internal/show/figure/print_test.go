package figure

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/testenv"
	"github.com/cramcert/cramcert/schema"
)

const dpi = 200

// ring is a dark piece with a hole, on a torus that is a cell wider.
func ring() *Figure {
	g := dominoes(4, 3, schema.Torus)
	g.Piece = schema.Shape{Width: 3, Height: 3, Rows: []string{"xxx", "x.x", "xxx"}}
	return &Figure{Game: g, Panels: []Panel{{Pieces: []Piece{{Cells: grid.Cells(g.Piece), Style: Dark}}}}}
}

func decoded(t *testing.T, write func(io.Writer) error) image.Image {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// brightness is the mean over a square of pixels.
func brightness(picture image.Image, left, top, side int) float64 {
	sum := 0.0
	for i := range side * side {
		grey, _ := color.GrayModel.Convert(picture.At(left+i%side, top+i/side)).(color.Gray)
		sum += float64(grey.Y)
	}
	return sum / float64(side*side)
}

func TestPNGHasThePieceAndItsHole(t *testing.T) {
	const cell = 5
	picture := decoded(t, func(w io.Writer) error { return ring().sceneAt(cell).PNG(w, dpi, 1<<30) })
	pixel := func(i int) int { return int((border + arrowRoom + cell*(float64(i)+0.5)) * dpi / inch) }
	for y, row := range []string{"xxx.", "x.x.", "xxx."} {
		for x, c := range row {
			want := map[rune]ink{'x': fills[Dark], '.': white}[c].grey()
			if got := brightness(picture, pixel(x), pixel(y), 2); got != float64(want) {
				t.Errorf("cell %d, %d has the brightness %v, want %d", x, y, got, want)
			}
		}
	}
}

func TestPNGRefusesAHugePicture(t *testing.T) {
	if err := (&Scene{width: 120, height: 5000}).PNG(io.Discard, 600, 1<<40); err == nil || !strings.Contains(err.Error(), "--dpi 257") {
		t.Errorf("got %v", err)
	}
}

// Poppler, which shares no code with either, must see in the PDF what the PNG shows.
func TestPDFLooksLikePNG(t *testing.T) {
	sheet := Sheet{Title: prose.Fill("Rings on %s, ∗2 → ≥ é", prose.Math("n × 3", `n\times3`)), Items: []Item{
		{ring(), []prose.Text{prose.Size(4, 3)}}, {ring(), []prose.Text{prose.Plain("again")}},
	}}
	scene := sheet.Scene()
	var first, second bytes.Buffer
	if scene.PDF(&first) != nil || scene.PDF(&second) != nil || !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Fatal("the same scene does not give the same PDF")
	}
	theirs := decoded(t, func(w io.Writer) error {
		cmd := exec.CommandContext(t.Context(), testenv.Program(t, "pdftoppm"), "-r", "400", "-png", "-")
		cmd.Stdin, cmd.Stdout = &first, w
		return cmd.Run()
	})
	ours := decoded(t, func(w io.Writer) error { return scene.PNG(w, 400, 1<<30) })
	const side = 24
	for y := 0; y+side < ours.Bounds().Dy(); y += side {
		for x := 0; x+side < ours.Bounds().Dx(); x += side {
			if a, b := brightness(ours, x, y, side), brightness(theirs, x, y, side); math.Abs(a-b) > 25 {
				t.Fatalf("at pixel %d, %d the PNG has the brightness %.0f, and the PDF %.0f", x, y, a, b)
			}
		}
	}
}

func TestPDFMapsItsTextToUnicode(t *testing.T) {
	sheet := Sheet{Title: prose.Fill("Möbius %s ≥ Ж", prose.Math("n × 3", `n\times3`)), Items: []Item{{ring(), nil}}}
	var file bytes.Buffer
	if err := sheet.Scene().PDF(&file); err != nil {
		t.Fatal(err)
	}
	text := file.String()
	ranges := regexp.MustCompile(`<(..)..> <(..)..> <....>`).FindAllStringSubmatch(text, -1)
	if len(ranges) == 0 || slices.ContainsFunc(ranges, func(r []string) bool { return r[1] != r[2] }) {
		t.Errorf("the ranges are %v", ranges)
	}
	at := func(digits string) string { offset, _ := strconv.Atoi(digits); return text[offset:] }
	table := at(regexp.MustCompile(`startxref\n(\d+)`).FindStringSubmatch(text)[1])
	if !strings.HasPrefix(table, "xref\n") {
		t.Fatal("the table of objects is not where the file says")
	}
	for i, entry := range regexp.MustCompile(`(\d{10}) 00000 n`).FindAllStringSubmatch(table, -1) {
		if !strings.HasPrefix(at(entry[1]), strconv.Itoa(i+1)+" 0 obj") {
			t.Errorf("object %d is not where the table says", i+1)
		}
	}
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "pdftotext"), "-enc", "UTF-8", "-", "-")
	cmd.Stdin = &file
	if got, err := cmd.CombinedOutput(); err != nil || strings.Join(strings.Fields(string(got)), "") != "Möbiusn×3≥Ж" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestASheetFitsThePage(t *testing.T) {
	var sheet Sheet
	for n := 1; n <= 16; n++ {
		sheet.Items = append(sheet.Items, Item{&Figure{Game: dominoes(n, n, schema.Plane), Panels: []Panel{{}}}, []prose.Text{prose.Size(n, n)}})
	}
	if scene := sheet.Scene(); scene.width > pageWidth || scene.height > pageHeight || len(scene.labels) != 16 {
		t.Errorf("%d captions on %.0f by %.0f mm", len(scene.labels), scene.width, scene.height)
	}
}
