package cramcert_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/schema"
)

// The twelve pentominoes tile a strip of height 3 in two ways, up to symmetry.
func ExampleProve_supply() {
	game, err := cramcert.ParseGame("any-pentomino", "20x3")
	if err != nil {
		log.Fatal(err)
	}
	game.Counted = schema.Counted{Of: schema.Tilings, UpTo: schema.Symmetries}
	game.Supply = slices.Repeat([]schema.Stock{{Use: schema.AtMost, Copies: 1}}, len(game.Pieces))
	result, err := cramcert.Prove(context.Background(), game, schema.Count, os.DevNull, certify.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Claim.Count)
	// Output: 2
}
