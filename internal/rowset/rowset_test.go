package rowset

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hivediff/hivediff/golden"
	"github.com/hivediff/hivediff/internal/hiveql"
)

// result collects rows written as "1,a 2,NULL" for a query with the given columns, "name:type" each.
func result(sql, columns, text string) golden.Rows {
	c := NewCollector(hiveql.OrderingOf(sql).Keys)
	for _, line := range strings.Fields(text) {
		var row golden.Row
		for _, value := range strings.Split(line, ",") {
			if value == "NULL" {
				row = append(row, nil)
			} else {
				row = append(row, &value)
			}
		}
		c.Add(row)
	}
	var names, types []string
	for _, column := range strings.Fields(columns) {
		name, kind, _ := strings.Cut(column, ":")
		names, types = append(names, name), append(types, kind)
	}
	return c.Rows(names, types)
}

func TestCompare(t *testing.T) {
	const (
		plain   = "SELECT k, v FROM t"
		sorted  = plain + " ORDER BY k"
		starred = "SELECT * FROM t ORDER BY k"
		ints    = "t.k:int t.v:int"
	)
	for _, tt := range []struct {
		name, sql, columns, a, b, unlimited string
		want                                Answer
		reason                              string
	}{
		{"any order", plain, ints, "1,1 2,2", "2,2 1,1", "", Same, ""},
		{"duplicates count", plain, ints, "1,1 1,1 2,2", "1,1 2,2 2,2", "", Different, "other values"},
		{"a row more", plain, ints, "1,1", "1,1 1,1", "", Different, "1 row here, 2 rows there"},
		{"NULL is not text", plain, "k:string", "NULL", "null", "", Different, ""},
		{"order under ORDER BY", sorted, ints, "1,1 2,2", "2,2 1,1", "", Different, "row 1"},
		{"order behind a star", starred, ints, "1,1 2,2", "2,2 1,1", "", Different, "row 1"},
		{"ties are free", sorted, ints, "1,1 1,2 2,0", "1,2 1,1 2,0", "", Same, ""},
		{"rounding", plain, "k:int v:double", "1,0.30000000000000004 1,1.0E10", "1,1.00000000000001E10 1,0.3", "", Same, ""},
		{"more than rounding", plain, "k:int v:double", "1,0.3", "1,0.3000001", "", Different, ""},
		{"infinity", plain, "v:double", "Infinity", "1.0E308", "", Different, ""},
		{"no rounding of bigints", plain, "v:bigint", "9007199254740993", "9007199254740992", "", Different, ""},
		{"padded decimals", plain, "v:decimal(5,2)", "12.50 100.00", "12.5 100", "", Same, ""},
		{"zeros that matter", plain, "v:decimal(5,0)", "100", "1", "", Different, ""},
		{"any rows under LIMIT", plain + " LIMIT 1", ints, "1,1", "2,2", "1,1 2,2", Same, ""},
		{"a foreign row under LIMIT", plain + " LIMIT 1", ints, "1,1", "3,3", "1,1 2,2", Different, "without it"},
		{"LIMIT with nothing to go by", plain + " LIMIT 1", ints, "1,1", "3,3", "", Unknown, "LIMIT"},
		{"a LIMIT that cuts nothing", plain + " LIMIT 5", ints, "1,1", "2,2", "", Different, ""},
		{"ties at the LIMIT", sorted + " LIMIT 1", ints, "1,1", "1,2", "1,1 1,2 2,2", Same, ""},
		{"not the first under LIMIT", sorted + " LIMIT 1", ints, "1,1", "2,2", "1,1 2,2", Different, "ORDER BY"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			rule := Rule{Limit: hiveql.OrderingOf(tt.sql).Limit}
			if tt.unlimited != "" {
				all := result(plain, tt.columns, tt.unlimited)
				rule.Unlimited = &all
			}
			a, b := result(tt.sql, tt.columns, tt.a), result(tt.sql, tt.columns, tt.b)
			got := Compare(a, b, rule, Labels{"here", "there"})
			assert.Equal(t, tt.want, got.Answer, got.Reason)
			assert.Contains(t, got.Reason, tt.reason)
			assert.Equal(t, tt.want, Compare(b, a, rule, Labels{}).Answer, "the other way round")
		})
	}
}

func TestUnrepeatableRowsAreNeverDifferent(t *testing.T) {
	a, b := result("", "k:int", "1"), result("", "k:int", "2 3")
	got := Compare(a, b, Rule{Limit: -1, Unrepeatable: "it calls rand()"}, Labels{})
	assert.Equal(t, Unknown, got.Answer)
	assert.Contains(t, got.Reason, "rand()")
}

func TestTooFewRowsUnderLimit(t *testing.T) {
	all := result("", "k:int", "1 2 3")
	assert.Equal(t, Different, WithinUnlimited(result("", "k:int", "1"), Rule{Limit: 2, Unlimited: &all}, "here").Answer)
	assert.Equal(t, Same, WithinUnlimited(result("", "k:int", "3"), Rule{Limit: 2, Offset: 2, Unlimited: &all}, "here").Answer)
}

func TestLargeResultsAreDigested(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	values := make([]string, golden.MaxRows+1)
	for i := range values {
		values[i] = strconv.Itoa(random.IntN(50))
	}
	collect := func(sql, kind string) golden.Rows { return result(sql, "k:"+kind, strings.Join(values, " ")) }
	const sorted = "SELECT k FROM t ORDER BY k"
	first, firstSorted, firstDouble := collect("", "int"), collect(sorted, "int"), collect("", "double")
	assert.False(t, first.Whole())
	assert.Empty(t, first.Values)

	random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	assert.Equal(t, Same, Compare(first, collect("", "int"), Exact, Labels{}).Answer)
	assert.Contains(t, Compare(firstSorted, collect(sorted, "int"), Exact, Labels{}).Reason, "another order")

	values[7] = "50"
	assert.Equal(t, Different, Compare(first, collect("", "int"), Exact, Labels{}).Answer)
	assert.Equal(t, Unknown, Compare(firstDouble, collect("", "double"), Exact, Labels{}).Answer)
}

func TestGroup(t *testing.T) {
	rows := func(text string) Result { return Result{Rows: []golden.Rows{result("", "k:int", text)}} }
	failure := func(text string) Result { return Result{Error: &golden.Failure{Message: text}} }
	got := Group([]Result{rows("1 2"), failure("a"), rows("2 1"), rows("1"), failure("b")}, Exact)
	assert.Equal(t, [][]int{{0, 2}, {1, 4}, {3}}, got)
}

func TestALimitIsCheckedAgainstAResultTooLargeToKeep(t *testing.T) {
	picked := func(text string) golden.Rows { return result("SELECT k FROM t", "k:int", text) }
	first, last, foreign, twice := picked("0 1"), picked("1998 1999"), picked("5 -1"), picked("7 7")
	c := NewCollector(nil)
	c.Seek([]golden.Rows{first, last, foreign, twice})
	for i := range 2000 {
		c.Add(golden.Row{new(strconv.Itoa(i))})
	}
	all := c.Rows([]string{"k"}, []string{"int"})
	rule := Rule{Limit: 2, Unlimited: &all}
	assert.False(t, all.Whole())
	assert.Equal(t, Same, Compare(first, last, rule, Labels{}).Answer)
	assert.Equal(t, Different, Compare(first, foreign, rule, Labels{}).Answer)
	assert.Equal(t, Different, WithinUnlimited(twice, rule, "").Answer)
	assert.Equal(t, Unknown, Compare(first, picked("8 9"), rule, Labels{}).Answer, "nobody looked for these")
}

func TestSpellingsThatMeanTheSame(t *testing.T) {
	answer := func(kind, a, b string, copies int) Answer {
		collect := func(text string) golden.Rows {
			c := NewCollector(nil)
			for range copies {
				c.Add(golden.Row{&text})
			}
			return c.Rows([]string{"v"}, []string{kind})
		}
		return Compare(collect(a), collect(b), Exact, Labels{}).Answer
	}
	for _, copies := range []int{1, golden.MaxRows + 1} {
		assert.Equal(t, Same, answer("timestamp", "2024-03-01 09:00:00.0", "2024-03-01 09:00:00", copies))
		assert.Equal(t, Same, answer("array", `[{1:{"a":1,"b,\"":2},2:null}]`, `[{2:null,1:{"b,\"":2,"a":1}}]`, copies))
		assert.Equal(t, Different, answer("array", "[1,2]", "[2,1]", copies))
		assert.Equal(t, Different, answer("map", `{"a":1,"b":2}`, `{"a":2,"b":1}`, copies))
	}
	assert.Equal(t, Different, answer("string", "{a,b}", "{b,a}", 1))
}

func TestTiesInAWriteDecideWhetherItsLimitIsExact(t *testing.T) {
	q := &golden.Query{SQL: "INSERT INTO u SELECT k FROM t ORDER BY v LIMIT 1"}
	a, b := result("", "k:int", "1"), result("", "k:int", "2")
	assert.Equal(t, Different, Compare(a, b, RuleOf(&golden.Recording{}, q, ""), Labels{}).Answer)
	q.Ties.Own = "rows tie"
	assert.Equal(t, Unknown, Compare(a, b, RuleOf(&golden.Recording{}, q, ""), Labels{}).Answer)
	assert.Equal(t, Different, Compare(a, result("", "k:bigint", "1"), RuleOf(&golden.Recording{}, q, ""), Labels{}).Answer)
}

func FuzzRespelt(f *testing.F) {
	f.Add(`[{"b,\"":{2:[1],1:null},"a":"}"}]`)
	f.Fuzz(func(t *testing.T, text string) {
		sorted := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
		if plain := respelt(text); plain+".0" != text {
			assert.Equal(t, sorted(text), sorted(plain), "entries are only moved")
		}
	})
}
