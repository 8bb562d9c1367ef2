package hiveql

import (
	"os"
	"path"
	"slices"
	"strings"
)

type pathRole int

const (
	pathWritten pathRole = iota
	pathRead             // in the warehouse's file system
	pathLocal            // read from the local disk
)

// pathRef is a path in a statement.
type pathRef struct {
	start, end int
	value      string
	role       pathRole
}

var dfsReaders = []string{
	"-ls", "-lsr", "-cat", "-text", "-tail", "-head", "-du", "-dus", "-df", "-count", "-stat", "-test", "-checksum",
	"-find", "-getfacl", "-getfattr", "-help", "-usage",
}

func findPaths(sql string) []pathRef {
	if isCommandLine(sql) {
		return commandLinePaths(sql)
	}
	s, _ := ReadSpan(sql)
	s = s.explained()
	var paths []pathRef
	add := func(p Piece, role pathRole) {
		if p.isString() {
			paths = append(paths, pathRef{p.Pos.Offset, p.end, p.Value(), role})
		}
	}
	for i, p := range s {
		switch next := s.At(i + 1); {
		case p.Is("inpath") && s.At(i-1).Is("local"):
			add(next, pathLocal)
		case p.Is("jar", "file", "archive") && s.starts("create") && s.At(i-1).Is("using", ","):
			add(next, pathLocal)
		case p.Is("tblproperties", "serdeproperties"):
			for _, item := range next.Inner.Items() {
				if item.At(0).Value() == "avro.schema.url" {
					add(item.Last(), pathLocal)
				}
			}
		case p.Is("location") && s.At(i-1).Is("skewed"):
			for _, item := range next.Inner.Items() {
				add(item.Last(), pathWritten)
			}
		// LOAD DATA without LOCAL moves its source away.
		case p.Is("location", "managedlocation", "directory", "inpath"), p.Is("to") && s.starts("export"):
			add(next, pathWritten)
		case p.Is("from") && s.starts("import"):
			add(next, pathRead)
		}
	}
	return paths
}

func commandLinePaths(sql string) []pathRef {
	verb, _ := firstWord(sql)
	var words []pathRef
	for _, at := range argumentPattern.FindAllStringIndex(sql, -1) {
		words = append(words, pathRef{at[0], at[1], strings.Trim(sql[at[0]:at[1]], `'"`), pathLocal})
	}
	switch {
	case len(words) < 3:
		return nil
	case verb == "add", verb == "delete":
		return words[2:]
	case verb == "dfs":
		return dfsPaths(words[1].value, words[2:])
	}
	return nil
}

func dfsPaths(command string, words []pathRef) []pathRef {
	for len(words) > 0 && strings.HasPrefix(words[0].value, "-") && !strings.Contains(words[0].value, "/") {
		words = words[1:]
	}
	if len(words) > 0 && slices.Contains([]string{"-chmod", "-chown", "-chgrp", "-setrep", "-truncate"}, command) {
		words = words[1:] // the mode, owner or number
	}
	for i := range words {
		isSource := i < len(words)-1
		switch {
		case isSource && slices.Contains([]string{"-put", "-copyFromLocal", "-appendToFile"}, command):
			words[i].role = pathLocal
		case isSource && command == "-cp", slices.Contains(dfsReaders, command):
			words[i].role = pathRead
		default:
			words[i].role = pathWritten
		}
	}
	return words
}

// Relocate moves every LOCATION, output directory and dfs path of a statement under root, a folder kept for them.
// A local file that the statement reads follows only if something has been written to its new place.
func Relocate(sql, root string) string {
	return rewritePaths(sql, func(p pathRef) string {
		moved := strings.TrimSuffix(root, "/") + confine(p.value)
		if p.role == pathLocal {
			if _, err := os.Stat(strings.TrimPrefix(moved, "file://")); err != nil {
				return p.value
			}
		}
		return moved
	})
}

// confine returns an absolute path from which neither dots, nor a glob or escape that stands for them, lead upward.
func confine(location string) string {
	if scheme, rest, ok := strings.Cut(location, ":/"); ok && !strings.Contains(scheme, "/") {
		location = rest
		// A bucket is part of a path's identity; a name node is only the way to it.
		if authority, ok := strings.CutPrefix(rest, "/"); ok && slices.Contains([]string{"hdfs", "viewfs", "file"}, scheme) {
			_, location, _ = strings.Cut(authority, "/")
		}
	}
	return path.Clean("/" + strings.Map(func(r rune) rune {
		if r <= ' ' || strings.ContainsRune(`{}%\,:'"`, r) {
			return '_'
		}
		return r
	}, location))
}

// RewriteLocalFiles replaces the path of each local file that a statement reads, as in LOAD DATA LOCAL and ADD JAR.
func RewriteLocalFiles(sql string, rewrite func(path string) string) string {
	return rewritePaths(sql, func(p pathRef) string {
		if p.role != pathLocal {
			return p.value
		}
		return rewrite(p.value)
	})
}

func rewritePaths(sql string, rewrite func(pathRef) string) string {
	var edits []Edit
	bare := isCommandLine(sql)
	for _, p := range findPaths(sql) {
		text := rewrite(p)
		switch {
		case text == p.value:
			continue
		case !bare:
			text = QuoteString(text)
		case strings.Contains(text, " "):
			text = `"` + text + `"`
		}
		edits = append(edits, Edit{p.start, p.end, text})
	}
	return Edited(sql, edits)
}
