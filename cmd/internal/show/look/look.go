// Package look has what all web pages share: their colours and type, and the hashes that let only their own code run.
package look

import (
	"crypto/sha256"
	_ "embed" // the style
	"encoding/base64"
)

// Style goes before a page's own.
//
//go:embed look.css
var Style string

// Digest names a script or a style in a content security policy.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
