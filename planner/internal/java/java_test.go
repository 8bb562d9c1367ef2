package java

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// The hash of one letter is its code. Of 16 buckets, "a" and "q" share the second; of 32, they share none.
func TestHashOrderGoesByBucketAndThenByArrival(t *testing.T) {
	asked := 0
	key := func(s string) string { asked++; return s }
	assert.Equal(t, []string{"p", "q", "a", "b"}, HashOrder([]string{"b", "q", "a", "p"}, key))
	assert.Equal(t, 4, asked, "a key may be costly")
	assert.Equal(t, []string{"a", "b", "p", "q"}, HashOrderOf(13, []string{"b", "q", "a", "p"}, key))
}
