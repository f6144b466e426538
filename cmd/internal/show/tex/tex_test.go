package tex

import "testing"

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		`\x{`:          `\textbackslash{}x\textbraceleft{}`,
		"a_b--c%":      `a\_b-{}-c{\char37}`,
		"é e\u0301 ß":  `{\'{e}} {\'{e}} {\ss}`,
		"中\n":          "[U+4E2D][U+000A]",
		"∗2, heap → 1": `$\ast$2, heap $\to$ 1`,
	} {
		if got := Escape(text); got != want {
			t.Errorf("Escape(%q) = %s, want %s", text, got, want)
		}
	}
}
