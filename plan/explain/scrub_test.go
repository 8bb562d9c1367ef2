package explain_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/explain"
)

// numberDirectories replaces each directory's name by its number, so that only the links are left.
func numberDirectories(g *plan.Graph) *plan.Graph {
	numbers := map[string]string{"": ""}
	number := func(directory *string) {
		if _, seen := numbers[*directory]; !seen {
			numbers[*directory] = strings.Repeat("#", len(numbers))
		}
		*directory = numbers[*directory]
	}
	for _, s := range g.Stages {
		number(&s.Source)
		for op := range s.Operators() {
			if op.Sink != nil {
				number(&op.Sink.Directory)
			}
			if op.Scan != nil {
				number(&op.Scan.Directory)
				if strings.Contains(op.Scan.Input, "/") {
					number(&op.Scan.Input)
				}
			}
		}
	}
	return g
}

func TestScrubKeepsAllThatIsRead(t *testing.T) {
	for _, name := range recordings(t, "*.txt") {
		t.Run(name, func(t *testing.T) {
			scrubbed := explain.Scrub(read(t, name))
			assert.Equal(t, numberDirectories(parse(t, read(t, name))), numberDirectories(parse(t, scrubbed)))
			assert.Equal(t, scrubbed, explain.Scrub(scrubbed))
			assert.NotRegexp(t, `/srv/|file:|2026|root_|transient_lastDdlTime|TOK_`, scrubbed)
		})
	}
}

func TestScrubIsTheSameOnAnotherServer(t *testing.T) {
	runID := regexp.MustCompile(`hive_2026[-\d_]+`)
	for _, name := range recordings(t, "*-extended.txt") {
		text := read(t, name)
		other := runID.ReplaceAllString(strings.ReplaceAll(text, "file:/srv/", "hdfs://host:8020/my files/"), "hive_2030-01-01_1")
		assert.Equal(t, explain.Scrub(text), explain.Scrub(other), name)
	}
}

func TestScrubDropsTheAddressOfATableFunction(t *testing.T) {
	text := strings.Replace(read(t, "fetch-2.3.10-plain.txt"), "predicate: (k > 2)", "function name: com.example.Split@461afff2\n            predicate: (v = 'a@b1')", 1)
	assert.Contains(t, explain.Scrub(text), "function name: com.example.Split\n")
	assert.Contains(t, explain.Scrub(text), "(v = 'a@b1')")
}

func TestScrubLeavesUsersPathsAndOtherText(t *testing.T) {
	text := strings.Replace(read(t, "fetch-2.3.10-plain.txt"), "(k > 2)", "(v = 'file:/data/x')", 1)
	assert.Contains(t, explain.Scrub(text), "(v = 'file:/data/x')")
	assert.Equal(t, "no plan", explain.Scrub("no plan"))
}
