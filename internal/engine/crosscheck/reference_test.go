package crosscheck

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNotInNeedsTheOptimiser(t *testing.T) {
	for condition, want := range map[string]bool{
		"a.k NOT IN (SELECT k FROM b WHERE b.j = a.j)":   true,
		"NOT (a.j = 1) AND NOT a.k IN (SELECT k FROM b)": true,
		"a.k NOT IN (SELECT k FROM b)":                   true,
		"a.k IN (SELECT k FROM b WHERE NOT b.j = 1)":     false,
		"a.k NOT IN (a.j, 2) AND a.j NOT IN":             false,
	} {
		assert.Equal(t, want, hasNotInSubquery("SELECT * FROM (SELECT a.k FROM a WHERE "+condition+") q"), condition)
	}
}
