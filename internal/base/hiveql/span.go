package hiveql

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"
	"strings"
)

// MaxBrackets is how deeply the brackets of a statement may nest.
const MaxBrackets = 1000

// Piece is a token or, where the token is an opening bracket, all up to the closing one.
type Piece struct {
	Token
	// Inner is what stands between the brackets.
	Inner Span
	// Member is set for a word after a dot, which is no keyword.
	Member bool
	end    int
}

// Is reports whether the piece is one of the given keywords or symbols.
func (p Piece) Is(texts ...string) bool { return !p.Member && p.Token.Is(texts...) }

// End returns the offset after the piece, which for a bracket is after the closing one.
func (p Piece) End() int { return p.end }

func (p Piece) isString() bool { return p.Kind == TokenString }

// Span is a stretch of a statement at one depth of brackets.
type Span []Piece

// ReadSpan reads a statement. It takes unbalanced brackets as they come, and leaves them to Hive to refuse.
func ReadSpan(sql string) (Span, error) {
	l := spanReader{lexer: lexer{src: sql, line: 1}}
	s, _, err := l.readUntil("", 0)
	return s, err
}

func (l *lexer) tooDeep() error {
	return &SyntaxError{l.pos(), fmt.Sprintf("brackets nest more than %d deep; simplify the statement", MaxBrackets)}
}

func (l *spanReader) readUntil(closer string, depth int) (s Span, end int, err error) {
	if depth > MaxBrackets {
		return nil, 0, l.tooDeep()
	}
	for {
		if len(s) == longSpan {
			left, err := l.piecesLeft()
			if err != nil {
				return nil, 0, err
			}
			s = slices.Grow(s, left)
		}
		token, err := l.nextPiece()
		if err != nil {
			return nil, 0, err
		}
		if token.Kind == TokenEOF || token.Is(closer) {
			return s, token.End(), nil
		}
		p := Piece{Token: token, end: token.End(), Member: token.IsName() && s.Last().Is(".")}
		if i := strings.Index("([", token.Text); i >= 0 {
			if p.Inner, p.end, err = l.readUntil(")]"[i:i+1], depth+1); err != nil {
				return nil, 0, err
			}
		}
		s = append(s, p)
	}
}

// At returns a zero piece outside the span.
func (s Span) At(i int) Piece {
	if i < 0 || i >= len(s) {
		return Piece{}
	}
	return s[i]
}

// Last returns a zero piece for an empty span.
func (s Span) Last() Piece { return s.At(len(s) - 1) }

// Start returns the offset of the span's first byte.
func (s Span) Start() int { return s.At(0).Pos.Offset }

// End returns the offset after the span.
func (s Span) End() int { return s.Last().end }

func (s Span) from(i int) Span { return s[min(i, len(s)):] }

// starts reports whether the span begins with these words.
func (s Span) starts(words ...string) bool {
	for i, word := range words {
		if !s.At(i).Is(word) {
			return false
		}
	}
	return true
}

// skip drops these words from the front, if they are all there.
func (s Span) skip(words ...string) Span {
	if s.starts(words...) {
		return s[len(words):]
	}
	return s
}

// Index returns where these words first stand in a row, or -1.
func (s Span) Index(words ...string) int {
	for i := range s {
		if s[i:].starts(words...) {
			return i
		}
	}
	return -1
}

func (s Span) has(words ...string) bool { return s.Index(words...) >= 0 }

// after returns what follows these words, or nothing.
func (s Span) after(words ...string) Span {
	if i := s.Index(words...); i >= 0 {
		return s[i+len(words):]
	}
	return nil
}

// Until returns what comes before the first of any of these words.
func (s Span) Until(words ...string) Span {
	if i := slices.IndexFunc(s, func(p Piece) bool { return p.Is(words...) }); i >= 0 {
		return s[:i]
	}
	return s
}

// Items cuts the span at its commas.
func (s Span) Items() []Span {
	var items []Span
	for len(s) > 0 {
		item := s.Until(",")
		items = append(items, item)
		s = s.from(len(item) + 1)
	}
	return items
}

// Split cuts the span at the given words, other than those that belong to CASE or BETWEEN. No part is empty.
func (s Span) Split(words ...string) []Span {
	var parts []Span
	from, cases, betweens := 0, 0, 0
	for i, p := range s {
		switch {
		case p.Is("case"):
			cases++
		case p.Is("end") && cases > 0:
			cases--
		case p.Is("between"):
			betweens++
		case p.Is("and") && betweens > 0:
			betweens--
		case p.Is(words...) && cases == 0:
			parts, from = append(parts, s[from:i]), i+1
		}
	}
	return slices.DeleteFunc(append(parts, s[from:]), func(part Span) bool { return len(part) == 0 })
}

// Levels yields the span and then the inside of each bracket in it, at any depth, with the piece before the bracket.
func (s Span) Levels() iter.Seq2[Piece, Span] {
	return func(yield func(Piece, Span) bool) { s.descend(Piece{}, yield) }
}

func (s Span) descend(before Piece, yield func(Piece, Span) bool) bool {
	if !yield(before, s) {
		return false
	}
	for i, p := range s {
		if len(p.Inner) > 0 && !p.Inner.descend(s.At(i-1), yield) {
			return false
		}
	}
	return true
}

// Text returns the part of sql that the span covers.
func (s Span) Text(sql string) string {
	return sql[s.Start():s.End()]
}

// key names the span by its first word and a hash, which do not depend on layout or letter case. Goldens keep it.
func (s Span) key() string {
	return fmt.Sprintf("%.20s-%08x", s.At(0).Value(), crc32.ChecksumIEEE([]byte(s.words())))
}

func (s Span) words() string {
	words := make([]string, len(s))
	for i, p := range s {
		switch words[i] = p.Text; {
		case p.IsName():
			words[i] = p.Value()
		case p.Is("(", "["):
			words[i] = "(" + p.Inner.words() + ")"
		}
	}
	return strings.Join(words, " ")
}

// Normalize returns a statement without its comments, layout and letter case, for comparing and hashing.
func Normalize(sql string) string {
	if isCommandLine(sql) {
		verb, rest := firstWord(sql)
		return strings.Join(append([]string{verb}, strings.Fields(rest)...), " ")
	}
	var b strings.Builder
	for l := (lexer{src: sql}); ; b.WriteByte(' ') {
		token, err := l.next()
		switch {
		case err != nil:
			return sql
		case token.Kind == TokenEOF:
			return strings.TrimSuffix(b.String(), " ")
		case token.Kind == TokenWord:
			b.WriteString(token.Value())
		case token.Kind == TokenHint:
			b.WriteString("/*+" + strings.ToLower(strings.Join(strings.Fields(token.Value()), "")) + "*/")
		default:
			b.WriteString(token.Text)
		}
	}
}

// Edit puts a text in the place of the bytes of a statement from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// Edited returns a statement with some edits, which it sorts. An edit within an earlier one has no effect.
func Edited(sql string, edits []Edit) string {
	slices.SortFunc(edits, func(a, b Edit) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		if e.Start >= done {
			text.WriteString(sql[done:e.Start] + e.Text)
			done = e.End
		}
	}
	return text.String() + sql[done:]
}
