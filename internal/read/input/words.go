package input

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/cramcert/cramcert/internal/seq"
)

var longNames = map[string]string{"kleinbottle": "klein", "mobiusband": "mobius", "mobiusstrip": "mobius", "grundy": "nimber"}

// Choice reads one of several words, whatever its case, hyphens or spaces.
func Choice[T ~string](text string, choices []T) (T, error) {
	typed := strings.NewReplacer("möbius", "mobius", "moebius", "mobius").Replace(fold(text))
	typed = cmp.Or(longNames[typed], typed)
	for _, choice := range choices {
		if typed == fold(string(choice)) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("%s is not one of %s", quote(text), strings.Join(Words(choices), ", "))
}

// Words returns choices as plain strings.
func Words[T ~string](choices []T) []string {
	return seq.Map(choices, func(choice T) string { return string(choice) })
}

var timeUnits = strings.NewReplacer(
	"seconds", "s", "second", "s", "secs", "s", "sec", "s",
	"minutes", "m", "minute", "m", "mins", "m", "min", "m",
	"hours", "h", "hour", "h", " ", "")

// Duration reads a time such as 30s or "10 minutes". A bare number is seconds.
func Duration(text string) (time.Duration, error) {
	text = timeUnits.Replace(strings.ToLower(text))
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, errors.New("give a time such as 30s, 10m or 2h")
	}
	return d, nil
}
