package question

import "github.com/cramcert/cramcert/schema"

// Turned applies one of the eight symmetries to a shape.
func Turned(symmetry int, s schema.Shape) schema.Shape { return turn(symmetry).apply(s) }
