// Package java has the habits of Java's library that show in Hive's plans.
package java

import "slices"

// HashOrder sorts items as a HashSet or HashMap of Java 8 or later yields them, given the strings that they are hashed by:
// by bucket, and in a bucket as they were added.
func HashOrder[T any](items []T, key func(T) string) []T { return HashOrderOf(len(items), items, key) }

// HashOrderOf is [HashOrder] for a map that once held so many items. It does not shrink when some are removed.
func HashOrderOf[T any](held int, items []T, key func(T) string) []T {
	buckets := uint32(16)
	for max(held, len(items)) > int(buckets*3/4) {
		buckets *= 2
	}
	table := make([][]T, buckets)
	for _, item := range items {
		h := uint32(StringHash(key(item)))
		bucket := (h ^ h>>16) % buckets
		table[bucket] = append(table[bucket], item)
	}
	copy(items, slices.Concat(table...))
	return items
}
