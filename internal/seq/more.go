package seq

// Sum adds up a measure of the items, in their order.
func Sum[T any, N int | int64 | uint64 | float64](items []T, measure func(T) N) (sum N) {
	for _, item := range items {
		sum += measure(item)
	}
	return sum
}

// Filter returns the items that are wanted in a new slice, or nil if there is none.
func Filter[T any](items []T, wanted func(T) bool) (kept []T) {
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
