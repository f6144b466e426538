// Package seq has the few operations on slices that the standard library lacks.
package seq

import (
	"cmp"
	"slices"
	"strings"
)

// Map returns the image of each item, or nil if there is none.
func Map[T, U any](items []T, image func(T) U) []U {
	images := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		images = append(images, image(item))
	}
	return images
}

// Join writes each item, with a separator between them.
func Join[T any](items []T, separator string, write func(T) string) string {
	return strings.Join(Map(items, write), separator)
}

// Max returns the greatest measure of any item, and at least zero.
func Max[T any, N cmp.Ordered](items []T, measure func(T) N) (most N) {
	for _, item := range items {
		most = max(most, measure(item))
	}
	return most
}

// Group cuts items into those of each key, in order of appearance.
func Group[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	index := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := index[k]; !seen {
			index[k], groups = len(groups), append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], item)
	}
	return groups
}

// Distinct keeps the first item of each key.
func Distinct[T any, K comparable](items []T, key func(T) K) []T {
	return Map(Group(items, key), func(same []T) T { return same[0] })
}

// Count returns so many numbers from a first on.
func Count[N int | int32](first N, count int) []N {
	numbers := make([]N, count)
	for i := range numbers {
		numbers[i] = first + N(i)
	}
	return numbers
}
