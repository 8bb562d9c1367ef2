package explain

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Scrub returns the plans in the text without what differs between runs and servers, and without the bulk of
// EXTENDED. What [Parse] reads stays the same, but for the names of directories:
//
//   - a directory that one stage writes for another becomes "<scratch>/-mr-10004";
//   - a table's or partition's becomes "<default.sales/day=1>";
//   - any other becomes "<path1>", "<path2>" and so on.
//
// Table properties, ids of runs, and all that stands around the plans are dropped. JSON comes out as text.
// A text whose plans cannot all be read is returned as it is.
func Scrub(text string) string {
	var plans []string
	for s := range sections(text) {
		if _, err := s.graph(); err != nil {
			return text
		}
		plans = append(plans, s.scrubbed())
	}
	return cmp.Or(strings.Join(plans, "\n"), text)
}

// noise names the fields that Scrub drops, with all below them.
var noise = []string{
	"DagId", "DagName", "OperatorId", "outputOperator", "columnExprMap", "Truncated Path -> Alias",
	"Stats Publishing Key Prefix", "Stats Aggregation Key Prefix", "properties", "jobProperties", "table properties",
	"Bucket Mapjoin Context", "Split Sample Bytes", "Write Id", "owner",
	"GlobalTableId", "NumFilesPerFileSink", "TotalFiles", "MultiFileSpray", "Needs Tagging",
	"auto parallelism", "bucketingVersion", "numBuckets",
}

// usedOnTez names those of them that the model reads in a Tez stage.
var usedOnTez = []string{"OperatorId", "columnExprMap", "auto parallelism"}

// valuesTableName is that of the tables in which Hive 1 and 2 keep the rows of INSERT ... VALUES, before a number
// that counts up in a session.
const valuesTableName = "values__tmp__table"

var (
	pathText    = regexp.MustCompile(`^((?:[A-Za-z][\w ]*: )?)((?:[a-z][a-z0-9+.-]*:/|/|-mr-\d).*)$`)
	valuesTable = regexp.MustCompile(valuesTableName + `__\d+`)
	// functionObject is a table function that has no name of its own, and so prints as Java's object.
	functionObject = regexp.MustCompile(`^(function name: [\w.$]+)@[0-9a-f]+$`)
	// userFields hold a user's text, in which a path is data.
	userFields = regexp.MustCompile(`^(?:partition|partition values|original text|expanded text|command):`)
)

// scrubber knows the new name of each path.
type scrubber struct {
	names map[string]string
	// others counts the paths that are neither scratch nor a table's.
	others int
}

func (s *section) scrubbed() string {
	b := &strings.Builder{}
	b.WriteString(dependenciesHeading + "\n")
	if s.unordered {
		b.WriteString("  " + unorderedNote + "\n")
	}
	for _, n := range s.dependencies {
		writeNode(b, n, 1)
	}
	b.WriteString("\n" + plansHeading + "\n")
	scrub := scrubber{names: map[string]string{}}
	for _, stage := range s.stages {
		scrub.prune(stage, stage.first().text == "Tez")
	}
	for _, stage := range s.stages {
		scrub.rename(stage)
		writeNode(b, stage, 1)
	}
	return b.String()
}

func writeNode(b *strings.Builder, n *node, depth int) {
	text := n.text
	if strings.Contains(text, valuesTableName) {
		text = valuesTable.ReplaceAllString(text, valuesTableName)
	}
	if strings.Contains(text, "@") {
		text = functionObject.ReplaceAllString(text, "$1")
	}
	b.WriteString(strings.Repeat("  ", depth) + text + "\n")
	for _, c := range n.children {
		writeNode(b, c, depth+1)
	}
}

// prune drops the noise below a node, and names the paths of tables.
func (s *scrubber) prune(n *node, onTez bool) {
	for _, path := range n.entries("Path -> Partition") {
		if description := path.first(); tableOf(description) != "" {
			s.nameTable(path.text, description)
		}
	}
	types := n.child("table").child("properties").entry("columns.types")
	if n.text == "Partition" {
		pruneDescription(n)
	}
	n.children = slices.DeleteFunc(n.children, func(c *node) bool {
		name, _, isField := strings.Cut(c.text, ":")
		return c.text == "" || c.text == "isSamplingPred: false" || isField && isScrubbed(n, name, onTez)
	})
	for _, c := range n.children {
		s.prune(c, onTez)
	}
	if n.text == "File Output Operator" && types != "" {
		table := n.child("table")
		table.children = append(table.children, &node{text: "properties:", children: []*node{{text: "columns.types " + types}}})
	}
}

func isScrubbed(n *node, field string, onTez bool) bool {
	if field == localTablesField {
		return !isExtended(n.child("Alias -> Map Local Operator Tree").first().first())
	}
	repeated := field == "columnExprMap" && (n.text == "Group By Operator" || repeatsSelect(n))
	return slices.Contains(noise, field) && (!onTez || repeated || !slices.Contains(usedOnTez, field))
}

// pruneDescription keeps of a partition's description what inputsOf reads.
func pruneDescription(n *node) {
	var kept []*node
	if format := n.child("input format"); strings.HasSuffix(format.text, standInFormat) {
		kept = append(kept, format)
	}
	if values := n.child("partition values"); len(values.children) > 0 {
		kept = append(kept, values)
	}
	if table := tableOf(n); table != "" {
		kept = append(kept, &node{text: "name: " + table})
	}
	n.children = kept
}

func (s *scrubber) nameTable(path string, description *node) {
	name := tableOf(description)
	standIn := strings.HasSuffix(description.value("input format"), standInFormat)
	if !standIn && scratchName.MatchString(path) {
		return // The input of a file merge goes by the target's name.
	}
	values := partitionOf(description)
	for _, column := range slices.Sorted(maps.Keys(values)) {
		name += "/" + column + "=" + values[column]
	}
	if standIn {
		name = "no rows of " + name
	}
	s.names[path] = "<" + name + ">"
}

// rename replaces the paths at and below a node.
func (s *scrubber) rename(n *node) {
	if userFields.MatchString(n.text) {
		return
	}
	if n.text == "Path -> Alias:" {
		for _, c := range n.children {
			path, aliases := splitAliases(c.text)
			for i, alias := range aliases {
				aliases[i] = s.renameIn(alias)
			}
			c.text = s.renameIn(path) + " [" + strings.Join(aliases, ", ") + "]"
		}
	} else {
		n.text = s.renameIn(n.text)
		for _, c := range n.children {
			s.rename(c)
		}
	}
	if strings.HasPrefix(n.text, "Path -> ") { // Hive sorts these by the old names.
		slices.SortStableFunc(n.children, func(a, b *node) int { return strings.Compare(a.text, b.text) })
	}
}

// renameIn replaces a path that is the whole text, or the whole value of a field.
func (s *scrubber) renameIn(text string) string {
	if !strings.Contains(text, "/") && !strings.Contains(text, "-mr-") {
		return text // Most lines end here, which spares the slow pattern.
	}
	m := pathText.FindStringSubmatch(text)
	if m == nil {
		return text
	}
	label, path := m[1], m[2]
	if s.names[path] == "" {
		if end := scratchName.FindString(path[strings.LastIndex(path, "/.hive-staging")+1:]); end != "" {
			s.names[path] = "<scratch>/" + end
		} else {
			s.others++
			s.names[path] = fmt.Sprintf("<path%d>", s.others)
		}
	}
	return label + s.names[path]
}
