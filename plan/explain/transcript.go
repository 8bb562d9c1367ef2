package explain

import (
	"iter"
	"regexp"
	"strings"
)

const (
	dependenciesHeading = "STAGE DEPENDENCIES:"
	plansHeading        = "STAGE PLANS:"
	// unorderedNote follows the first heading in the scrubbed text of JSON that has lost the order of its stages.
	unorderedNote = "(in no order)"
)

// section is one plan of a transcript, as trees of lines.
type section struct {
	line         int
	query        string
	dependencies []*node
	// stages are the nodes "Stage: Stage-N".
	stages    []*node
	unordered bool
	// userLevel reports that the order of the stages is the usual one, not one that the text gave.
	userLevel bool
	err       error
}

var (
	logLine    = regexp.MustCompile(`^(?:\d{2,4}[-/]\d\d[-/]\d\d[ T][\d:,.]+:? +(?:\[.*?\] +)?)?(?:INFO|WARN|DEBUG|ERROR|SLF4J)\b`)
	prompt     = regexp.MustCompile(`^(?:\d+: jdbc:\S*?|hive(?: \(\w*\))?|beeline)> ?(.*)$`)
	morePrompt = regexp.MustCompile(`^(?:[. ]+(?:semicolon)?)> ?(.*)$`)
	logCommand = regexp.MustCompile(`Compiling command\(queryId=[^)]*\): (.*)$`)
	isExplain  = regexp.MustCompile(`(?i)\bexplain\b`)
)

// scanner walks over the lines of a transcript.
type scanner struct {
	// lines are without Beeline's frames, and blank in place of its borders.
	lines []string
	next  int
	// query holds the lines of the latest statement.
	query []string
	// brace is the index of the latest line that may open a JSON object, or -1.
	brace int
}

// sections yields each plan in the text.
func sections(text string) iter.Seq[*section] {
	return func(yield func(*section) bool) {
		s := scanner{lines: unframedLines(text), brace: -1}
		for s.next < len(s.lines) {
			found := s.step()
			if found == nil {
				continue
			}
			if query := strings.TrimSpace(strings.Join(s.query, "\n")); isExplain.MatchString(query) {
				found.query = strings.TrimSuffix(query, ";")
			}
			s.query, s.brace = nil, -1
			if !yield(found) {
				return
			}
		}
	}
}

// step reads a plan if one starts at the next line, and otherwise passes that line.
func (s *scanner) step() *section {
	line := s.lines[s.next]
	if strings.HasPrefix(line, "{") {
		s.brace = s.next
	}
	switch {
	case strings.HasSuffix(line, dependenciesHeading):
		return s.readText()
	case strings.Contains(line, `"STAGE DEPENDENCIES"`) && (s.brace >= 0 || strings.Contains(line, "{")):
		return s.readJSON()
	case s.userLevelFollows():
		return s.readUserLevel()
	}
	s.next++
	s.noteQuery(line)
	return nil
}

// noteQuery remembers a statement that starts at the line just passed.
func (s *scanner) noteQuery(line string) {
	if !strings.ContainsAny(line, ":>") { // The patterns are slow on the long lines of a deep plan.
		return
	}
	if first, ok := strings.CutPrefix(line, "PREHOOK: query: "); ok {
		s.query = []string{first}
		for ; s.next < len(s.lines) && !endsQuery(s.lines[s.next]); s.next++ {
			s.query = append(s.query, s.lines[s.next])
		}
	} else if m := prompt.FindStringSubmatch(line); m != nil {
		s.query = []string{m[1]}
	} else if m := morePrompt.FindStringSubmatch(line); m != nil && s.query != nil {
		s.query = append(s.query, m[1])
	} else if m := logCommand.FindStringSubmatch(line); m != nil && s.query == nil {
		s.query = []string{m[1]}
	}
}

func endsQuery(line string) bool {
	return strings.HasPrefix(line, "PREHOOK: ") || strings.HasPrefix(line, "POSTHOOK: ") || line == dependenciesHeading
}
